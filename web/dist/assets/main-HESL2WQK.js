import{i as e,o,r as d}from"./O3KJM4NC.js";e(["shell"]).then(()=>import("./VWW7ALXD.js")).then(({default:l})=>o(d(l,{}),document.getElementById("app")??document.body));
