import{a as o}from"./5HCRFOSJ.js";import"./TQNXJQBE.js";import"./IRTEOGQD.js";import"./UROHFRCK.js";export{o as default};
