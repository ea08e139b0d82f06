import{a as o}from"./HSTNU4TL.js";import"./Z54YBOPE.js";import"./O3KJM4NC.js";export{o as default};
