import{ac as o}from"./Z54YBOPE.js";import"./O3KJM4NC.js";export{o as default};
