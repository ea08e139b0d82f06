import{a as o}from"./OH5MM2CD.js";import"./VXR2V6H7.js";import"./7KDVUBKF.js";import"./LZMJY4LZ.js";export{o as default};
