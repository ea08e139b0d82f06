import{a as o}from"./JURAG5H2.js";import"./F2BJWQ33.js";export{o as default};
