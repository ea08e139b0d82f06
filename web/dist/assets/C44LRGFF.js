import{b as o}from"./HK2TJD6H.js";import"./7RRT45NA.js";import"./5APARP76.js";import"./O3KJM4NC.js";export{o as default};
