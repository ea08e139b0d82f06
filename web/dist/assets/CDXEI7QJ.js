import{b as o}from"./NIG3XNUB.js";import"./T7555U3Q.js";import"./A657BOVA.js";import"./HX7YDQF2.js";import"./33UMZB33.js";export{o as default};
