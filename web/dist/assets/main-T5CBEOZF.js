import{i as e,o,r as d}from"./NM774MZI.js";e(["shell"]).then(()=>import("./Y3TNE6MO.js")).then(({default:l})=>o(d(l,{}),document.getElementById("app")??document.body));
