import{b as o}from"./OFJAASW6.js";import"./T7555U3Q.js";import"./7DIQBQNN.js";import"./GIOYDFR7.js";import"./NM774MZI.js";export{o as default};
