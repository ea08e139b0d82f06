import{a as o}from"./ZOEAUPJM.js";import"./F4ZEAS6X.js";import"./HAJKWKGL.js";import"./PLEDPKGG.js";export{o as default};
