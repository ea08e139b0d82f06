import{a as o}from"./QT6XHUPO.js";import"./N75JW6PQ.js";import"./OVI3I6AM.js";import"./CUZVVWGE.js";export{o as default};
