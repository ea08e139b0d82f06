import{a as o}from"./ETTFRCA3.js";import"./PTPZY7QI.js";import"./CJ7VKCP7.js";import"./HX7YDQF2.js";import"./33UMZB33.js";export{o as default};
