import{c as o,kb as d,r as m}from"./45DAXFA7.js";o(m(d,{}),document.getElementById("app")??document.body);
