import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { lowerStyles } from "./browsers/styles.js";

const require = createRequire(import.meta.url);

/**
 * Finds a drawing in an installed Iconify set.
 * @param {string} path a set and a name, such as "fluent-emoji-flat/fox"
 * @returns {{body: string, box: string}}
 */
function drawing(path) {
  const [setName, name = ""] = path.split("/");
  const set = require(`@iconify-json/${setName}/icons.json`);
  const icon = set.icons[name] ?? set.icons[set.aliases?.[name]?.parent];
  if (!icon) throw new Error(`${setName} has no icon named "${name}"`);
  return { body: icon.body, box: `0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}` };
}

/**
 * Resolves "icon:SET/NAME" to a drawing inside the bundle, and "picture:SET/NAME" to the address of an
 * SVG file of its own.
 * @type {import("esbuild").Plugin}
 */
export const icons = {
  name: "icons",
  setup(build) {
    build.onResolve({ filter: /^(icon|picture|svg):/ }, ({ path }) => {
      const [namespace, name] = path.split(":");
      return { namespace, path: name, sideEffects: false };
    });
    build.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => ({
      contents: `export default ${JSON.stringify(drawing(path))}`,
    }));
    build.onLoad({ filter: /./, namespace: "picture" }, ({ path }) => ({
      contents: `import file from "svg:${path}.svg"; export default new URL(file, import.meta.url).href`,
    }));
    build.onLoad({ filter: /./, namespace: "svg" }, ({ path }) => {
      const { body, box } = drawing(path.replace(/\.svg$/, ""));
      return {
        contents: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${body}</svg>`,
        loader: build.initialOptions.loader?.[".svg"],
      };
    });
  },
};

/**
 * Turns a stylesheet that a module imports into code that adopts it. Left alone, esbuild would gather the
 * styles of every lazy chunk into one file, and each game would load the others'.
 * @type {import("esbuild").Plugin}
 */
export const sheets = {
  name: "sheets",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const code = lowerStyles(await readFile(path, "utf8"), path);
      return {
        contents: `const sheet = new CSSStyleSheet();
          sheet.replaceSync(${JSON.stringify(code)});
          document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];`,
        loader: "js",
      };
    });
  },
};

/**
 * Keeps the shell in one chunk. esbuild makes a chunk for every set of lazy modules that share some code,
 * which would cut the shell into twenty scraps, each with a request of its own and poor compression. So each
 * lazy module is made to import all of it. A lazy module's only export is its default. Compiled messages are
 * left alone: they must load before the shell does.
 * @type {import("esbuild").Plugin}
 */
export const oneShell = {
  name: "one-shell",
  setup(build) {
    const root = build.initialOptions.absWorkingDir ?? "";
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" && !resolveDir.endsWith("compiled")
        ? { namespace: "lazy", path: relative(root, join(resolveDir, path)).replaceAll("\\", "/") }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `import "./src/shell/app"; export { default } from "./${path}";`,
      resolveDir: root,
    }));
  },
};
