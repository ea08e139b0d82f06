import{b as o}from"./RGYKGURQ.js";import"./S7PNVLPV.js";import"./SNMECXCE.js";import"./UROHFRCK.js";export{o as default};
