import{b as o}from"./5AXTMZAI.js";import"./S7PNVLPV.js";import"./GYARPCFQ.js";import"./LZMJY4LZ.js";export{o as default};
