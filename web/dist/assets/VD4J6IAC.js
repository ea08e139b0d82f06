import{b as o}from"./DYNQ5LG3.js";import"./T7555U3Q.js";import"./AP7MNSFW.js";import"./YQF77E53.js";import"./GRKFL7GB.js";export{o as default};
