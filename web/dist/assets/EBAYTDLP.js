import{a as o}from"./ZHH75QM6.js";import"./CUZVVWGE.js";export{o as default};
