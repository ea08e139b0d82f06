import{cc as o}from"./HX7YDQF2.js";import"./33UMZB33.js";export{o as default};
