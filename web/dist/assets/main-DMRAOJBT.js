import{i as e,o,r as d}from"./O3KJM4NC.js";e(["shell"]).then(()=>import("./23YDYG2W.js")).then(({default:l})=>o(d(l,{}),document.getElementById("app")??document.body));
