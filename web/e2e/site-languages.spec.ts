import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { folder, kept, test, visit } from "./fixtures/site";

const catalogues = new URL("../../languages/", import.meta.url);
const languages = readdirSync(catalogues).filter((name) => !name.includes("."));

function message(language: string, id: string): string {
  return JSON.parse(readFileSync(new URL(`${language}/${id.split(".")[0]}.json`, catalogues), "utf8"))[id];
}

/** Chooses each language in Settings, and opens a page whose messages are loaded only when it is. */
async function readEach(page: Page): Promise<void> {
  await visit(page, "settings");
  for (const language of languages) {
    await Promise.all([page.waitForEvent("load"), page.locator("select").first().selectOption(language)]);
    await expect(page.locator("h2", { hasText: message(language, "settings.device") })).toBeVisible();
  }
  const last = languages.at(-1);
  await visit(page, "g/fourinarow/analysis?moves=4+4+3+3");
  await expect(page.locator(".board-title")).toContainText(message(last, "analysis.title"));
  await expect(page.locator("[data-phase=move]")).toBeVisible({ timeout: 60_000 });
  await expect(page.locator(".analysis-ranking")).not.toContainText(/wins|loses|draws/);
}

test("after one visit the site has every language with the network off", async ({ page, context, host }) => {
  await page.goto("");
  await kept(page);
  host.stop();
  await context.setOffline(true);
  await readEach(page);
});

test("the single file has every language", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(new URL("parlor.html", folder).href);
  await readEach(page);
});
