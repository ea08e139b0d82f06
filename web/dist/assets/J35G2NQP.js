var c="./old-key-K4CUM72V.svg";var e=new URL(c,import.meta.url).href;export{e as a};
