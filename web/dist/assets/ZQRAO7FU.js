import{b as o}from"./GOLUVMGK.js";import"./3OIIXXP3.js";import"./GIOYDFR7.js";import"./NM774MZI.js";export{o as default};
