import{a as o}from"./F67DQ7GG.js";import"./3TERWC24.js";import"./UJNNI5CW.js";import"./FGKQRIPQ.js";import"./O3KJM4NC.js";export{o as default};
