import{a as o}from"./7YAJNZR6.js";import"./LZMJY4LZ.js";export{o as default};
