import{a as o}from"./E72GEG3W.js";import"./AD5YSG72.js";import"./GITHNTPL.js";import"./JX3MPYSG.js";export{o as default};
