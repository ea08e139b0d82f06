import{a as o}from"./OL6HTAKG.js";import"./EOF5FCBP.js";export{o as default};
