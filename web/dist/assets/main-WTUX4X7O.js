import{c as o,lb as d,r as m}from"./QZB6MCDU.js";o(m(d,{}),document.getElementById("app")??document.body);
