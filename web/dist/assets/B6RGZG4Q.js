import{b as o}from"./CXWHVURR.js";import"./S7PNVLPV.js";import"./HSQV4XOX.js";import"./EOF5FCBP.js";export{o as default};
