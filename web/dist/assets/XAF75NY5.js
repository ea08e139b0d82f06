import{a as o}from"./H5MZH6WU.js";import"./536GIDH3.js";import"./5SCYA2SH.js";export{o as default};
