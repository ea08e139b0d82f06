import{b as o}from"./NRDSFYRK.js";import"./MMHEV7R2.js";import"./HX7YDQF2.js";import"./33UMZB33.js";export{o as default};
