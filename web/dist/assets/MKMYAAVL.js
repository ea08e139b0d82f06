import{a as o}from"./LK6HYNTJ.js";import"./3Q4PXMY5.js";import"./E25J5P3H.js";import"./K6Q5R3E7.js";import"./O3KJM4NC.js";export{o as default};
