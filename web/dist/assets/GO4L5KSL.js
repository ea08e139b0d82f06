import{b as o}from"./VNB4O2QW.js";import"./S7PNVLPV.js";import"./B6CIJ42A.js";import"./45DAXFA7.js";export{o as default};
