import{b as o}from"./ZJ6BGYP3.js";import"./PEXIOU5L.js";import"./W4JDVB2C.js";import"./5SCYA2SH.js";export{o as default};
