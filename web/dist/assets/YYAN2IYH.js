import{b as o}from"./Y3HWLKYN.js";import"./T7555U3Q.js";import"./F5JGZQOU.js";import"./XYX2EQ3R.js";import"./O3KJM4NC.js";export{o as default};
