// Builds the client into dist/. The output depends on the sources alone, not on where they are checked out.
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { icons, sheets, target } from "./plugins.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @satisfies {import("esbuild").BuildOptions} */
const common = {
  absWorkingDir: root,
  outdir: "dist/assets",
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

await rm(join(root, "dist"), { recursive: true, force: true });
const [code, style] = await Promise.all([
  build({
    ...common,
    entryPoints: ["src/main.tsx"],
    format: "esm",
    splitting: true,
    plugins: [icons, sheets],
  }),
  build({
    ...common,
    entryPoints: ["src/shell/styles/base.css", "src/icon.svg"],
    loader: { ".svg": "copy", ".woff2": "file" },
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
const address = (output) => output.replace(/^dist\//, "");

const main = made("src/main.tsx");
const eager = outputs[main]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
const head = [
  `<link rel="icon" href="${address(made("src/icon.svg"))}">`,
  `<link rel="stylesheet" href="${address(made("src/shell/styles/base.css"))}">`,
  `<script type="module" src="${address(main)}"></script>`,
  ...eager.map(({ path }) => `<link rel="modulepreload" href="${address(path)}">`),
];
const page = await readFile(join(root, "src/index.html"), "utf8");
await writeFile(join(root, "dist/index.html"), page.replace("<!-- assets -->", head.join("\n    ")));
