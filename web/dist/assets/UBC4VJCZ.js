import{bc as o}from"./K6Q5R3E7.js";import"./O3KJM4NC.js";export{o as default};
