import{b as o}from"./NQGLH6LA.js";import"./5G7LF2VI.js";import"./K6Q5R3E7.js";import"./O3KJM4NC.js";export{o as default};
