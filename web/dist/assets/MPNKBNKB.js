import{a as o}from"./PYXARA74.js";import"./45DAXFA7.js";export{o as default};
