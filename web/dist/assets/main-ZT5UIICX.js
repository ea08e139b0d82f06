import{c as o,nb as d,s as m}from"./LCCSV7TP.js";o(m(d,{}),document.getElementById("app")??document.body);
