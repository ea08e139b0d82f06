import{a as o}from"./FUACLXTN.js";import"./X3QE7O6G.js";import"./7IZ2I4AI.js";import"./XYX2EQ3R.js";import"./O3KJM4NC.js";export{o as default};
