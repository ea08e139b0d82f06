// Builds the static site, and parlor.html within it, into build/site.
import { createHash } from "node:crypto";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { loweredStyles } from "./browsers/styles.js";
import { bundle, common, page, root, stylesheet } from "./client.js";
import { buildEngine, serverless } from "./engine.js";
import { messagesFirst } from "./languages/plugin.js";
import { writeManifest } from "./manifest.js";
import { icons, sheets } from "./plugins.js";

const site = join(root, "../build/site");
const entry = "src/site/main.tsx";
const icon = await readFile(join(root, "src/icon.svg"), "utf8");

/** Tells the page where players can get the program, which is how they get play by link. */
const source = process.env.SOURCE_URL
  ? [`<meta name="parlor-source" content="${encodeURI(decodeURI(process.env.SOURCE_URL))}">`]
  : [];

/** @param {string | Uint8Array} data */
const sha256 = (data) => createHash("sha256").update(data);

/**
 * Returns the one file that a source bundles into.
 * @param {string} path
 * @param {import("esbuild").BuildOptions} options
 */
async function whole(path, options = {}) {
  const { outputFiles } = await build({
    ...common,
    entryPoints: [path],
    outdir: site,
    loader: { ".svg": "dataurl", ".woff2": "dataurl" },
    ...options,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/**
 * Writes the page and its service worker, which lists every file that has been written so far.
 * @param {string[]} head
 */
async function writePage(head) {
  /** @type {Record<string, string>} */
  const files = {};
  const assets = (await readdir(join(site, "assets"))).sort().map((name) => `assets/${name}`);
  for (const path of ["manifest.json", ...assets]) {
    files[path] = sha256(await readFile(join(site, path))).digest("base64");
  }
  const build = sha256(JSON.stringify([files, await page(head)]))
    .digest("hex")
    .slice(0, 16);
  await writeFile(
    join(site, "index.html"),
    await page([`<meta name="parlor-build" content="${build}">`, ...head]),
  );
  const define = { site: JSON.stringify({ build, files }) };
  await writeFile(join(site, "sw.js"), await whole("src/site/service-worker.ts", { define }));
}

/** @param {Awaited<ReturnType<typeof buildEngine>>} engine */
async function writeSingleFile(engine) {
  const code = await whole(entry, {
    format: "esm",
    plugins: [icons, sheets, messagesFirst, serverless(engine, "dataurl")],
  });
  const head = [
    ...source,
    `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">`,
    `<style>${await whole(stylesheet, { plugins: [loweredStyles] })}</style>`,
    `<script type="module">${code.replaceAll("<!--", "\\x3c!--")}</script>`,
  ];
  await writeFile(join(site, "parlor.html"), await page(head));
}

const engine = await buildEngine();
await rm(site, { recursive: true, force: true });
const head = await bundle(site, entry, [serverless(engine, "file")]);
await writePage([...source, ...head, ...(await writeManifest(site))]);
await writeSingleFile(engine);
console.error(`Wrote build/site. The engine is ${engine.packed.length.toLocaleString("en")} bytes.`);
