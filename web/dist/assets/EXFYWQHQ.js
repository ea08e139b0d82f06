import{a as o}from"./SQ4O3UNG.js";import"./CQD4BYF4.js";export{o as default};
