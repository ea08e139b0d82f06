import{a as o}from"./L7RIHATH.js";import"./RNHM5RU4.js";import"./Y6V5LGFY.js";import"./LCCSV7TP.js";export{o as default};
