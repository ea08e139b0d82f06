import{a as o}from"./447JG4CO.js";import"./5APARP76.js";import"./O3KJM4NC.js";export{o as default};
