import{c as o,ib as d,r as m}from"./EOF5FCBP.js";o(m(d,{}),document.getElementById("app")??document.body);
