import{ac as o}from"./FGKQRIPQ.js";import"./O3KJM4NC.js";export{o as default};
