import{a as o}from"./BZYD6HIC.js";import"./PLEDPKGG.js";export{o as default};
