import{b as o}from"./MN5D6DON.js";import"./S7PNVLPV.js";import"./JAWIVJYF.js";import"./F2BJWQ33.js";export{o as default};
