// The set-up page, and the tables that it leads to.
import type { Page } from "@playwright/test";
import { board, expect, expectAccessible, openTable, settled, shoot, sizes, test } from "./fixtures";
import { button, drop, log } from "./fixtures/table";

const radio = (page: Page, name: string | RegExp) => page.getByRole("radio", { name });
const tables = async (page: Page) => (await (await page.request.get("api/v1/me/tables")).json()).tables;

async function playAt(page: Page, level: RegExp): Promise<string> {
  await page.goto("g/fourinarow");
  await radio(page, level).check();
  await button(page, "Play").click();
  await settled(page);
  return page.url();
}

test("choosing a level uses the same table, unless that would lose a round", async ({ page }) => {
  const first = await playAt(page, /Easy$/);
  expect(await playAt(page, /Casual$/)).toBe(first);
  await drop("4", page);
  await settled(page);
  const moves = await log(page).count();

  expect(await playAt(page, /Easy$/)).not.toBe(first);
  expect(await playAt(page, /Casual$/)).toBe(first);
  await expect(log(page)).toHaveCount(moves);
  expect(await tables(page)).toHaveLength(2);
});

test("a tile opens the standard board, at the level last played", async ({ page }) => {
  await openTable(page, "tictactoe", ["me", "bot:easy"], { width: 5, height: 5, line: 4 });
  await page.goto("");
  await button(page, "Play Tic-tac-toe").click();
  await expect(board(page).getByRole("button")).toHaveCount(9);
  expect((await tables(page))[0].seats[1].bot).toBe("easy");
});

test("the levels stand on a ladder, and a desktop has Play right under the form", async ({ page }) => {
  await page.goto("g/fourinarow");
  await expect(page.locator(".ladder-step b")).toHaveText([
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "7",
    "8",
    "9",
    "10",
  ]);
  const faces = await page.locator(".ladder-step img").evaluateAll((all) => all.map(({ src }) => src));
  expect(new Set(faces).size).toBe(10);
  expect(new Set(await page.locator(".ladder-name").allInnerTexts()).size).toBe(10);
  await radio(page, /Medium$/).press("ArrowRight");
  await expect(page.getByText("Level 6 of 10: Keen")).toBeVisible();
  await expectAccessible(page);
  await shoot(page, "ladder");

  await page.setViewportSize(sizes.desktop);
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  const form = await page.locator(".setup-form .panel").last().boundingBox();
  const play = await button(page, "Play").boundingBox();
  expect(play.y - (form.y + form.height)).toBeLessThan(40);
});

test("the Custom chip stays chosen, and keeps its numbers", async ({ page }) => {
  const pictures = page.getByRole("spinbutton", { name: "Different pictures" });
  await page.goto("g/memory");
  await radio(page, "Custom").check();
  await pictures.fill("5");
  await pictures.blur();
  await expect(radio(page, "Custom")).toBeChecked();
  await radio(page, "First steps").check();
  await expect(pictures).toHaveValue("3");
  await radio(page, "Custom").check();
  await expect(pictures).toHaveValue("5");
  await shoot(page, "custom");
});

test("How to play gives the rules of the options that are chosen now", async ({ page }) => {
  const rules = page.locator(".setup-help");
  await page.setViewportSize(sizes.desktop);
  await page.goto("g/memory");
  await radio(page, "First steps").check();
  await expect(rules).toContainText(/two cards|2 cards/);
  await expect(rules).not.toContainText("trade places");
  await radio(page, "Insane").check();
  await expect(rules).toContainText(/three cards|3 cards/);
  await expect(rules).toContainText("trade places");
  await shoot(page, "rules");
});

test("an option's error goes when the option is changed", async ({ page }) => {
  await page.goto("g/tictactoe");
  await page.getByText("More options").click();
  await page.getByRole("spinbutton", { name: "In a row to win" }).fill("4");
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await button(page, "Less: In a row to win").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the waiting room names everyone, on the smallest phone too", async ({ page }) => {
  await page.setViewportSize(sizes.small);
  await page.request.post("api/v1/players", { data: { name: "Ada" } });
  await openTable(page, "gofish", ["me", "open", "bot:easy", "open"]);
  const name = await page.locator(".plate-name").first().boundingBox();
  expect(name.width).toBeGreaterThan(60);
  await shoot(page, "waiting-four");
});
