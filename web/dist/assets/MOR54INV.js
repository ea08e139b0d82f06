var l="./jellyfish-UBR5HF7E.svg";var d=new URL(l,import.meta.url).href;export{d as a};
