import{a as o}from"./UJZS2FFV.js";import"./FGKQRIPQ.js";import"./O3KJM4NC.js";export{o as default};
