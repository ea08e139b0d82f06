import{a as o}from"./D7B7B72C.js";import"./6FTHLOXT.js";import"./BMZUCQB2.js";import"./Z54YBOPE.js";import"./O3KJM4NC.js";export{o as default};
