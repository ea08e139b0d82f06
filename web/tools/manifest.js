// What a phone needs to install Parlor to its home screen.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { root } from "./client.js";

/**
 * Writes an asset under a name that changes with its contents, and returns that name.
 * @param {string} folder
 * @param {string} name
 * @param {string} extension
 * @param {string | Uint8Array} data
 */
async function writeAsset(folder, name, extension, data) {
  const file = `${name}-${createHash("sha256").update(data).digest("hex").slice(0, 8)}.${extension}`;
  await writeFile(join(folder, "assets", file), data);
  return file;
}

/**
 * Writes a client's manifest and icons into `folder`, and returns the tags that name them. A server serves only
 * assets, so with `asAsset` the manifest is one.
 * @param {string} folder
 * @param {{asAsset?: boolean}} options
 */
export async function writeManifest(folder, { asAsset = false } = {}) {
  await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const icon = await readFile(join(root, "src/icon.svg"), "utf8");
  const square = icon.replace(/ rx="\d+"/, ""); // each system rounds the corners in its own way
  const home = asAsset ? "../" : "./";
  const icons = await Promise.all(
    [192, 512].map(async (size) => {
      const png = new Resvg(square, { fitTo: { mode: "width", value: size } }).render().asPng();
      return { size, address: `assets/${await writeAsset(folder, "icon", "png", png)}` };
    }),
  );
  const manifest = JSON.stringify({
    name: "Parlor",
    start_url: home,
    scope: home,
    display: "standalone",
    background_color: "#fbf1df",
    theme_color: "#fbf1df",
    icons: icons.map(({ size, address }) => ({
      src: home + address,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
  let address = "manifest.json";
  if (asAsset) address = `assets/${await writeAsset(folder, "manifest", "json", manifest)}`;
  else await writeFile(join(folder, address), manifest);
  return [
    `<link rel="manifest" href="${address}">`,
    `<link rel="apple-touch-icon" href="${icons[0]?.address}">`,
  ];
}
