import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** Finds the first of some programs on PATH. */
function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** The browser named by $CHROMIUM, or else the one on PATH. With neither, Playwright uses its own. */
const chromium = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser");

/** With BROWSER=firefox the tests run in an ordinary Firefox, over WebDriver BiDi. */
const firefox = process.env.BROWSER === "firefox" && {
  browserName: "firefox" as const,
  channel: "moz-firefox",
  launchOptions: { executablePath: onPath("firefox-esr", "firefox") },
};

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/fixtures/build.ts",
  workers: 1,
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
    ...firefox,
  },
});
