import{a as o}from"./CJBLUGUT.js";import"./JZPDXWNH.js";import"./FYO6V72D.js";import"./45DAXFA7.js";export{o as default};
