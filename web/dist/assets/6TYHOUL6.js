import{cc as o}from"./J5ONB27Q.js";import"./FHJEN2I5.js";export{o as default};
