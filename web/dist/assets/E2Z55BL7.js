import{a as o}from"./PMPI3MJV.js";import"./YQF77E53.js";import"./GRKFL7GB.js";export{o as default};
