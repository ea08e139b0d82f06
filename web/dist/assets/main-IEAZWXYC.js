import{i as e,o,r as d}from"./O3KJM4NC.js";e(["shell"]).then(()=>import("./UBC4VJCZ.js")).then(({default:l})=>o(d(l,{}),document.getElementById("app")??document.body));
