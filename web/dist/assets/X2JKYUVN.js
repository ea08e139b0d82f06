import{a as o}from"./JR7OKRYN.js";import"./QZB6MCDU.js";export{o as default};
