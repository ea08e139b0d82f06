import{a as o}from"./AFSGGBNT.js";import"./G4PGJHHV.js";import"./6Z55A3BM.js";import"./536GIDH3.js";import"./5SCYA2SH.js";export{o as default};
