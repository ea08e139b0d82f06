import{b as o}from"./FI66JBE3.js";import"./T7555U3Q.js";import"./KT4I3BCG.js";import"./K6Q5R3E7.js";import"./O3KJM4NC.js";export{o as default};
