import{cc as o}from"./536GIDH3.js";import"./5SCYA2SH.js";export{o as default};
