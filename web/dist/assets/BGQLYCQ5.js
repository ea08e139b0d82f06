import{b as o}from"./IOHZWW3G.js";import"./T7555U3Q.js";import"./HFAGN5I6.js";import"./J5ONB27Q.js";import"./FHJEN2I5.js";export{o as default};
