// What the static site carries with it: its player's data, and itself as one file.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, shoot } from "./fixtures";
import { folder, kept, start, stored, test, visit } from "./fixtures/site";
import { button, drop, log } from "./fixtures/table";

const load = (page: Page, buffer: Buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "parlor.json", mimeType: "", buffer });

test("a download is loaded in another browser, and its round plays on", async ({ page, visitor, host }) => {
  await page.goto("");
  await start(page, "Four in a Row");
  await drop("4", page);
  await expect(log(page)).toHaveCount(2);
  const table = page.url();
  await visit(page, "settings");
  const name = await page.locator(".identity h2").innerText();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download my data").click(),
  ]);
  const file = await readFile(await download.path());

  const app = await visitor();
  await app.goto(`${host.url}#/settings`);
  await expect(app.locator(".identity h2")).toBeVisible({ timeout: 60_000 });
  const before = await stored(app);
  await load(app, file.subarray(0, 900));
  await expect(app.getByRole("alert")).toContainText("not a whole file");
  await load(app, file);
  await expect(app.getByRole("dialog")).toContainText("with 1 table.");
  await expectAccessible(app);
  await shoot(app, "site-load");
  await button(app, "Cancel").click();
  expect(await stored(app)).toEqual(before);
  await shoot(app, "site-settings");

  // As Notepad would save it again.
  await load(app, Buffer.from(`\ufeff${file.toString().replaceAll("\n", "\r\n")}`, "utf16le"));
  await button(app, "Replace").click();
  await expect(app.locator(".home-tables li")).toHaveCount(1, { timeout: 60_000 });
  expect(await stored(app)).toEqual(await stored(page));
  await visit(app, "settings");
  await expect(app.locator(".identity h2")).toHaveText(name);
  await app.goto(table);
  await drop("4", app);
  await expect(log(app)).toHaveCount(4);
});

test("the single file can be saved, and offline that is said to need a connection", async ({
  page,
  context,
  host,
}) => {
  await page.goto("#/join");
  await kept(page);
  const saveFile = page.getByRole("button", { name: /file/ });
  const [download] = await Promise.all([page.waitForEvent("download"), saveFile.click()]);
  expect((await readFile(await download.path())).equals(await readFile(new URL("parlor.html", folder)))).toBe(
    true,
  );
  host.stop();
  await context.setOffline(true);
  await saveFile.click();
  await expect(page.getByRole("alert")).toContainText("needs a connection");
  await shoot(page, "site-file-offline");
});
