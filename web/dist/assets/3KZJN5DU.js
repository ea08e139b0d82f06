import{b as o}from"./F5FBBK2X.js";import"./S7PNVLPV.js";import"./NEI2APQ3.js";import"./RFHUVK3I.js";export{o as default};
