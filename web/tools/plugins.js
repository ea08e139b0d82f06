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

/** @param {string} path as for `drawing` */
function svg(path) {
  const { body, box } = drawing(path);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${body}</svg>`;
}

/**
 * Resolves "icon:SET/NAME" to a drawing inside the bundle, and "picture:SET/NAME" to the address of an
 * SVG file of its own. A tile's pictures are on every first visit, so they go in the bundle and save a request each.
 * @type {import("esbuild").Plugin}
 */
export const icons = {
  name: "icons",
  setup(build) {
    build.onResolve({ filter: /^(icon|picture|svg):/ }, ({ path, importer }) => {
      const [kind, name] = path.split(":");
      const onHome = kind === "picture" && /\btiles?\.tsx$/.test(importer);
      return { namespace: onHome ? "inline" : kind, path: name, sideEffects: false };
    });
    build.onLoad({ filter: /./, namespace: "inline" }, ({ path }) => ({
      contents: `export default "data:image/svg+xml," + encodeURIComponent(${JSON.stringify(svg(path))})`,
    }));
    build.onLoad({ filter: /./, namespace: "icon" }, ({ path }) => ({
      contents: `export default ${JSON.stringify(drawing(path))}`,
    }));
    build.onLoad({ filter: /./, namespace: "picture" }, ({ path }) => ({
      contents: `import file from "svg:${path}.svg"; export default new URL(file, import.meta.url).href`,
    }));
    build.onLoad({ filter: /./, namespace: "svg" }, ({ path }) => ({
      contents: svg(path.replace(/\.svg$/, "")),
      loader: build.initialOptions.loader?.[".svg"],
    }));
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
