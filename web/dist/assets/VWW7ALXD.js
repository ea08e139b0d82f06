import{ac as o}from"./5APARP76.js";import"./O3KJM4NC.js";export{o as default};
