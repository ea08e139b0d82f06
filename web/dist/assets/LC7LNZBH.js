import{a as o}from"./THRCBF2T.js";import"./AFQPGXI4.js";import"./CBIFWWWW.js";import"./YQF77E53.js";import"./GRKFL7GB.js";export{o as default};
