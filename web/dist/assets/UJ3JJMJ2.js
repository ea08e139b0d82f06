import{a as o}from"./SGL5UFO3.js";import"./K6Q5R3E7.js";import"./O3KJM4NC.js";export{o as default};
