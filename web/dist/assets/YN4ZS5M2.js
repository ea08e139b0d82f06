var l="./tropical-fish-L7ZOK6AB.svg";var t=new URL(l,import.meta.url).href;export{t as a};
