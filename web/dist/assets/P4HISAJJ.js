import{a as o}from"./FP5KV6MQ.js";import"./YIQRO4PU.js";export{o as default};
