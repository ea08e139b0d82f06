import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);

/**
 * The browser named by $CHROMIUM, or else one on PATH. With neither, Playwright uses its own.
 * The headless shell comes first, since it opens a page in a fraction of the time.
 */
const chromium =
  process.env.CHROMIUM ??
  ["chromium-headless-shell", "chromium", "chromium-browser"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);

export default defineConfig({
  testDir: "e2e",
  testMatch: process.env.BENCH ? "*.bench.ts" : "*.spec.ts",
  globalSetup: "./e2e/fixtures/build.ts",
  // A benchmark needs the machine to itself, and without SITE_BUILT each worker would build the site.
  workers: process.env.SITE_BUILT && !process.env.BENCH ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 390, height: 844 },
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: chromium,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
      ],
    },
  },
});
