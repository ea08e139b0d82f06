import{b as o}from"./JHTAQ64I.js";import"./S7PNVLPV.js";import"./7ZY4T66C.js";import"./CUZVVWGE.js";export{o as default};
