import{b as o}from"./MZHUMOYT.js";import"./T7555U3Q.js";import"./ZID7PRLN.js";import"./FGKQRIPQ.js";import"./O3KJM4NC.js";export{o as default};
