import{c as o,jb as d,r as m}from"./LZMJY4LZ.js";o(m(d,{}),document.getElementById("app")??document.body);
