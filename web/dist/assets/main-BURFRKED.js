import{c as o,ib as d,r as m}from"./F2BJWQ33.js";o(m(d,{}),document.getElementById("app")??document.body);
