import{a as o}from"./WYC65KHF.js";import"./C34KHE7X.js";import"./BAQWUKLZ.js";import"./GIOYDFR7.js";import"./NM774MZI.js";export{o as default};
