import{a as o}from"./RTYTGKPQ.js";import"./RFHUVK3I.js";export{o as default};
