import{b as o}from"./C2BN7GUN.js";import"./S7PNVLPV.js";import"./EQ3QW4NK.js";import"./QZB6MCDU.js";export{o as default};
