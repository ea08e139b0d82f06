import{ac as o}from"./XYX2EQ3R.js";import"./O3KJM4NC.js";export{o as default};
