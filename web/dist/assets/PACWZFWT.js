var a="./crab-FXBLD5E4.svg";var f=new URL(a,import.meta.url).href;export{f as a};
