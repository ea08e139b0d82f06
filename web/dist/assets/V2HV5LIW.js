import{a as o}from"./LWXM2UE7.js";import"./JX3MPYSG.js";export{o as default};
