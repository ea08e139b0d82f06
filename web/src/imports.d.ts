// What the plugins in tools/plugins.js make of these imports.

declare module "icon:*" {
  const drawing: import("./shell/kit/icon").Drawing;
  export default drawing;
}

declare module "picture:*" {
  const address: string;
  export default address;
}

declare module "*.css";
