import{cc as o}from"./W4JDVB2C.js";import"./5SCYA2SH.js";export{o as default};
