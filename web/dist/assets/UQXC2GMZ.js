import{b as o}from"./4EP2ATNB.js";import"./OULEYLW6.js";import"./536GIDH3.js";import"./5SCYA2SH.js";export{o as default};
