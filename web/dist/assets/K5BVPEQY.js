import{b as o}from"./AOEWNKGA.js";import"./T7555U3Q.js";import"./3AWKROV6.js";import"./JEBX4ZT6.js";import"./O3KJM4NC.js";export{o as default};
