import{i as e,o,r as d}from"./GRKFL7GB.js";e(["shell"]).then(()=>import("./GYYC7KZC.js")).then(({default:l})=>o(d(l,{}),document.getElementById("app")??document.body));
