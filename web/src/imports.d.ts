// What the plugins in tools/plugins.js make of these imports.

declare module "icon:*" {
  const drawing: import("./board/kit/icon").Drawing;
  export default drawing;
}

declare module "picture:*" {
  const address: string;
  export default address;
}

declare module "*.css";

/** The static site's engine, from tools/engine.js. */
declare module "site:engine" {
  /** Of the packed WebAssembly. */
  export const address: string;
  /** In bytes. */
  export const size: number;
  /** The source of a worker that runs it. */
  export const bootScript: string;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
