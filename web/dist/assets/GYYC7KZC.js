import{Yb as o}from"./YQF77E53.js";import"./GRKFL7GB.js";export{o as default};
