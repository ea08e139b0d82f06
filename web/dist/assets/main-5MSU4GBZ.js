import{c as o,mb as d,r as m}from"./YIQRO4PU.js";o(m(d,{}),document.getElementById("app")??document.body);
