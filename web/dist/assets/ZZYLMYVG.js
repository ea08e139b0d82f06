import{a as o}from"./ZJMM7QU3.js";import"./UROHFRCK.js";export{o as default};
