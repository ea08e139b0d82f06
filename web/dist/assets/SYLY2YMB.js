import{a as o}from"./CT6KOYMY.js";import"./JQ534CE7.js";import"./ICQ6E34F.js";import"./EOF5FCBP.js";export{o as default};
