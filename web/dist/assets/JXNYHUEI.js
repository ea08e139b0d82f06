import{b as o}from"./2JTPEPGT.js";import"./T7555U3Q.js";import"./6CQJZD4G.js";import"./536GIDH3.js";import"./5SCYA2SH.js";export{o as default};
