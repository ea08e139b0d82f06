import{i as e,o,r as d}from"./FHJEN2I5.js";e(["shell"]).then(()=>import("./6TYHOUL6.js")).then(({default:l})=>o(d(l,{}),document.getElementById("app")??document.body));
