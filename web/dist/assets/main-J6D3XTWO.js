import{c as o,lb as d,r as m}from"./RFHUVK3I.js";o(m(d,{}),document.getElementById("app")??document.body);
