import{a}from"./KOD5QDYH.js";import"./XLNN2MFV.js";import"./7MERPFZX.js";import"./KIFCHF6F.js";import"./6EG62OAB.js";export{a as default};
