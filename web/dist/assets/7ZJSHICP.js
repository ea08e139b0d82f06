import{b as o}from"./LRODPWWD.js";import"./S7PNVLPV.js";import"./E2KT2GVO.js";import"./LCCSV7TP.js";export{o as default};
