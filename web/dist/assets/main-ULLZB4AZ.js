import{c as o,eb as d,p as m}from"./SF5J7O4J.js";o(m(d,{}),document.getElementById("app")??document.body);
