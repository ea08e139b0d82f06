import{b as o}from"./M45FZG4H.js";import"./S7PNVLPV.js";import"./PBKQSILO.js";import"./YIQRO4PU.js";export{o as default};
