import{a as o}from"./PFG4TTYF.js";import"./YY7UNUSL.js";import"./77ZDNVNT.js";import"./QZB6MCDU.js";export{o as default};
