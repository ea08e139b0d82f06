import{b as o}from"./K3XTOPUP.js";import"./T7555U3Q.js";import"./XGQD3O3M.js";import"./Z54YBOPE.js";import"./O3KJM4NC.js";export{o as default};
