// Bundles the client. The output depends on the sources alone, not on where they are checked out.
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loweredStyles } from "./browsers/styles.js";
import { oldest, target } from "./browsers/support.js";
import { readCatalogue } from "./languages/catalogue.js";
import { compileLanguages } from "./languages/compile.js";
import { messagesFirst } from "./languages/plugin.js";
import { icons, oneShell, sheets } from "./plugins.js";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @satisfies {import("esbuild").BuildOptions} */
export const common = {
  absWorkingDir: root,
  entryNames: "[name]-[hash]",
  chunkNames: "[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".svg": "file", ".woff2": "file" },
  bundle: true,
  minify: true,
  metafile: true,
  preserveSymlinks: true,
  charset: "utf8",
  target,
};

export const stylesheet = "src/shell/styles/base.css";

/**
 * Writes a client's files into `folder`/assets, and returns the tags that load it.
 * @param {string} folder
 * @param {string} entry
 * @param {import("esbuild").Plugin[]} plugins
 */
export async function bundle(folder, entry, plugins = []) {
  await compileLanguages();
  const outdir = join(folder, "assets");
  const [code, style] = await Promise.all([
    build({
      ...common,
      outdir,
      entryPoints: [entry],
      format: "esm",
      splitting: true,
      plugins: [icons, sheets, messagesFirst, oneShell, ...plugins],
    }),
    build({
      ...common,
      outdir,
      entryPoints: [stylesheet, "src/icon.svg"],
      loader: { ".svg": "copy", ".woff2": "file" },
      plugins: [loweredStyles],
    }),
  ]);
  const outputs = { ...code.metafile.outputs, ...style.metafile.outputs };

  /**
   * Returns the output file that was made from a source file.
   * @param {string} source
   */
  function made(source) {
    const found = Object.entries(outputs).find(([, { inputs }]) => source in inputs);
    if (!found) throw new Error(`nothing was built from ${source}`);
    return found[0];
  }

  /** @param {string} output */
  const address = (output) => relative(folder, join(root, output)).replaceAll("\\", "/");

  const main = made(entry);
  const shell = Object.keys(outputs).filter((path) => outputs[path]?.entryPoint === "lazy:src/shell/app");
  const eager = new Set([main, ...shell]);
  for (const output of eager) {
    for (const { kind, path } of outputs[output]?.imports ?? [])
      if (kind === "import-statement") eager.add(path);
  }
  eager.delete(main);
  return [
    `<link rel="icon" href="${address(made("src/icon.svg"))}">`,
    `<link rel="stylesheet" href="${address(made(stylesheet))}">`,
    `<script type="module" src="${address(main)}"></script>`,
    ...[...eager].map((path) => `<link rel="modulepreload" href="${address(path)}">`),
  ];
}

/**
 * Returns the client's page with the given tags in its head.
 * @param {string[]} head
 */
export async function page(head) {
  const template = await readFile(join(root, "src/index.html"), "utf8");
  return template.replace("<!-- assets -->", () => head.join("\n    ")).replace("<!-- notices -->", notices);
}

/** Returns what the page says where its script cannot run. No language can be chosen there, so it has them all. */
function notices() {
  const { en = {}, ...others } = readCatalogue();
  /** @param {string} id */
  const inEachLanguage = (id) =>
    Object.entries({ en, ...others })
      .flatMap(([code, { page }]) =>
        page?.[id] ? `<p lang="${code}">${page[id].replaceAll("<", "&lt;")}</p>` : [],
      )
      .join("");
  const needs = `<p><b>Safari ${oldest.safari}+ · Chrome ${oldest.chrome}+ · Firefox ${oldest.firefox}+</b></p>`;
  return `<div id="too-old" hidden>${inEachLanguage("page.tooOld")}${needs}</div>
    <noscript>${inEachLanguage("page.noScript")}</noscript>`;
}
