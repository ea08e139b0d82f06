import{a as o}from"./LTTBBOFF.js";import"./GIOYDFR7.js";import"./NM774MZI.js";export{o as default};
