function c(e,t){Object.assign(document.createElement("a"),{href:URL.createObjectURL(t),download:e}).click()}export{c as a};
