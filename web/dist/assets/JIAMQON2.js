import{a as o}from"./WAV2WGZS.js";import"./SF5J7O4J.js";export{o as default};
