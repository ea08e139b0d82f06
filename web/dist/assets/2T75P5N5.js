import{a as o}from"./MNS4SHX2.js";import"./7UJDZWRV.js";import"./EDVREAHX.js";import"./5APARP76.js";import"./O3KJM4NC.js";export{o as default};
