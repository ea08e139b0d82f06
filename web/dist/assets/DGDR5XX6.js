import{a as o}from"./K33WKJYQ.js";import"./LCCSV7TP.js";export{o as default};
