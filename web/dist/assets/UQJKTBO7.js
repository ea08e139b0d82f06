import{a as o}from"./2CAGXU3U.js";import"./2HYVEUN6.js";import"./2BRKLOLK.js";import"./CQD4BYF4.js";export{o as default};
