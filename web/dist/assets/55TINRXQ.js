import{b as o}from"./OKH57GAF.js";import"./XECRFDZK.js";import"./YQF77E53.js";import"./GRKFL7GB.js";export{o as default};
