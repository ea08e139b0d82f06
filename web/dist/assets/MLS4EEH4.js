import{a as o}from"./XFF5AXPD.js";import"./W4JDVB2C.js";import"./5SCYA2SH.js";export{o as default};
