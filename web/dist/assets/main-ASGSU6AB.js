import{c as o,nb as d,s as m}from"./JX3MPYSG.js";o(m(d,{}),document.getElementById("app")??document.body);
