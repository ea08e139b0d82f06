import{cc as o}from"./JEBX4ZT6.js";import"./O3KJM4NC.js";export{o as default};
