import{a as o}from"./CMETBTTI.js";import"./HX7YDQF2.js";import"./33UMZB33.js";export{o as default};
