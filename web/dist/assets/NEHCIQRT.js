import{r as e}from"./JX3MPYSG.js";var i=6,r=()=>e.kept("triad"),c=o=>e.editKept("triad",{deck:o});export{i as a,r as b,c};
