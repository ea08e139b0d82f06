import{ac as o}from"./GIOYDFR7.js";import"./NM774MZI.js";export{o as default};
