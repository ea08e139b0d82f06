import{b as o}from"./ATNKZHTC.js";import"./S7PNVLPV.js";import"./XQ2JE7ZR.js";import"./JX3MPYSG.js";export{o as default};
