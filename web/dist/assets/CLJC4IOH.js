import{a as o}from"./URQH4JPM.js";import"./5OOO5FKJ.js";import"./BFYOWYK2.js";import"./J5ONB27Q.js";import"./FHJEN2I5.js";export{o as default};
