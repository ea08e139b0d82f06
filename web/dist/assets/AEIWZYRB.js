import{b as o}from"./73PGAZAF.js";import"./ZXCKY36A.js";import"./JEBX4ZT6.js";import"./O3KJM4NC.js";export{o as default};
