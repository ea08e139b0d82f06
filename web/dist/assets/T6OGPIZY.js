import{b as o}from"./JJVNMJ7X.js";import"./USC6F63P.js";import"./Z54YBOPE.js";import"./O3KJM4NC.js";export{o as default};
