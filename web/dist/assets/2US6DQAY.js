import{a as o}from"./7YGGAFR5.js";import"./FAXRGDN2.js";import"./QW4PGU6T.js";import"./YIQRO4PU.js";export{o as default};
