import { readFile } from "node:fs/promises";
import { transform } from "lightningcss";
import { oldest, versionNumber } from "./support.js";

const targets = Object.fromEntries(
  Object.entries({ ...oldest, ios_saf: oldest.safari }).map(([name, version]) => [
    name,
    versionNumber(version),
  ]),
);

/**
 * Returns a stylesheet without what the oldest browsers lack and can be compiled away: nesting, missing
 * prefixes, and light-dark(), which esbuild would leave in.
 * @param {string} source
 * @param {string} filename for errors
 */
export function lowerStyles(source, filename) {
  return transform({ filename, code: Buffer.from(source), minify: true, targets }).code.toString();
}

/**
 * Does that to each stylesheet that esbuild bundles as CSS.
 * @type {import("esbuild").Plugin}
 */
export const loweredStyles = {
  name: "lowered-styles",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: lowerStyles(await readFile(path, "utf8"), path),
      loader: "css",
    }));
  },
};
