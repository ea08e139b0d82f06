import{a as o}from"./3OVLLENM.js";import"./CSRDIQEU.js";import"./PNYXRUMI.js";import"./F2BJWQ33.js";export{o as default};
