import{b as o}from"./LIQRJW4O.js";import"./TIZK5B2G.js";import"./FGKQRIPQ.js";import"./O3KJM4NC.js";export{o as default};
