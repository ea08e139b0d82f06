import{c as o,lb as d,r as m}from"./CUZVVWGE.js";o(m(d,{}),document.getElementById("app")??document.body);
