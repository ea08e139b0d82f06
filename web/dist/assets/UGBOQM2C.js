import{a as o}from"./X6XF5JBT.js";import"./M235WIZB.js";import"./IMODUD67.js";import"./SF5J7O4J.js";export{o as default};
