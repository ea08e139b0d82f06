import{c as o,ib as d,r as m}from"./CQD4BYF4.js";o(m(d,{}),document.getElementById("app")??document.body);
