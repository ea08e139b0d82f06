import{a as o}from"./LKMDSGNU.js";import"./JEBX4ZT6.js";import"./O3KJM4NC.js";export{o as default};
