import{b as o}from"./FKZWQKAI.js";import"./T7555U3Q.js";import"./XL5H2Q6U.js";import"./5APARP76.js";import"./O3KJM4NC.js";export{o as default};
