import{b as o}from"./6UZ5Z26X.js";import"./S7PNVLPV.js";import"./M5RR6A2A.js";import"./SF5J7O4J.js";export{o as default};
