import{a as o}from"./D2BHTHNO.js";import"./XYX2EQ3R.js";import"./O3KJM4NC.js";export{o as default};
