import{b as o}from"./JYAU7FGO.js";import"./JDYYRR6N.js";import"./XYX2EQ3R.js";import"./O3KJM4NC.js";export{o as default};
