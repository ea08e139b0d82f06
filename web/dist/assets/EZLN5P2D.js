import{a as o}from"./CG3Q7ACG.js";import"./SU5HVYN7.js";import"./VN2LMKPK.js";import"./RFHUVK3I.js";export{o as default};
