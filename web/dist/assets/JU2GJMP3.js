import{b as o}from"./HDQ4FR6H.js";import"./S7PNVLPV.js";import"./3G4PP7RI.js";import"./PLEDPKGG.js";export{o as default};
