import{a as o}from"./3KQHR6OW.js";import"./MZAFNQR4.js";import"./BHXIAU6M.js";import"./W4JDVB2C.js";import"./5SCYA2SH.js";export{o as default};
