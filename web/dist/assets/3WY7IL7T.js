import{a as o}from"./TCCGQKAU.js";import"./J5ONB27Q.js";import"./FHJEN2I5.js";export{o as default};
