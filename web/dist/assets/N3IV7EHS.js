import{b as o}from"./TEUKK5SX.js";import"./YGI5AWC3.js";import"./J5ONB27Q.js";import"./FHJEN2I5.js";export{o as default};
