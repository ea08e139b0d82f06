import{i as e,o,r as d}from"./5SCYA2SH.js";e(["shell"]).then(()=>import("./F3TULZ2W.js")).then(({default:l})=>o(d(l,{}),document.getElementById("app")??document.body));
