// Builds the server's client into dist/.
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, page, root } from "./client.js";
import { writeManifest } from "./manifest.js";

const dist = join(root, "dist");
await rm(dist, { recursive: true, force: true });
const head = await bundle(dist, "src/main.tsx");
await writeFile(
  join(dist, "index.html"),
  await page([...head, ...(await writeManifest(dist, { asAsset: true }))]),
);
