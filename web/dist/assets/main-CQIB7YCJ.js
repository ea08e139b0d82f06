import{i as e,o,r as d}from"./33UMZB33.js";e(["shell"]).then(()=>import("./HNCV67WB.js")).then(({default:l})=>o(d(l,{}),document.getElementById("app")??document.body));
