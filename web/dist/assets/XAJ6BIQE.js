import{b as o}from"./UDYKOMW7.js";import"./T7555U3Q.js";import"./3XPTE3OD.js";import"./W4JDVB2C.js";import"./5SCYA2SH.js";export{o as default};
