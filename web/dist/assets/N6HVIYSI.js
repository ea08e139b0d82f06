import{b as o}from"./XN6LXRZW.js";import"./S7PNVLPV.js";import"./O22HLQNL.js";import"./CQD4BYF4.js";export{o as default};
