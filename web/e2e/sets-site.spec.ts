import { board, expect } from "./fixtures";
import { playMemory } from "./fixtures/memory";
import { stored, test, visit } from "./fixtures/site";

test("on the static site a set with a photo is made, played and deleted", async ({ page }) => {
  await page.goto("#/g/memory/sets");
  await page.getByRole("textbox", { name: "Words" }).fill("uno\ndos", { timeout: 60_000 });
  const photo = { name: "Gran.png", mimeType: "image/png", buffer: await page.screenshot() };
  await page.locator('[type=file][accept*="image"]').setInputFiles(photo);
  await expect(page.locator(".sets-cards img")).toHaveCount(2);
  await page.getByRole("button", { name: "Save the set" }).click();
  await expect(page.getByRole("link", { name: "Edit" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Link for pupils" })).toHaveCount(0);
  const route = page.url().split("#/")[1] ?? "";

  await page.getByRole("link", { name: "Play" }).click();
  await playMemory(page);
  await expect(board(page).locator("img.memory-photo").first()).toHaveJSProperty("naturalWidth", 480);

  await visit(page, route);
  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("textbox", { name: "Words" })).toBeVisible();
  expect(Object.keys(await stored(page)).filter((key) => /^(set|photo)s?\//.test(key))).toEqual([]);
});
