import{c as o,nb as d,s as m}from"./PLEDPKGG.js";o(m(d,{}),document.getElementById("app")??document.body);
