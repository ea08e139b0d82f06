import{a as o}from"./QRSLQ7NK.js";import"./H72ETWGM.js";import"./OB55QLLX.js";import"./JEBX4ZT6.js";import"./O3KJM4NC.js";export{o as default};
