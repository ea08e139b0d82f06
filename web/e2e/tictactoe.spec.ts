import type { Page } from "@playwright/test";
import {
  board,
  expect,
  expectAccessible,
  expectFits,
  openTable,
  playOut,
  settled,
  shoot,
  test,
} from "./fixtures";

const cell = (page: Page, name: string) => board(page).getByRole("button", { name: new RegExp(`^${name},`) });
const marked = (page: Page) => board(page).getByRole("button", { name: / of / });

test("a round is played to its line by clicking, and later taps do nothing", async ({ page }) => {
  await openTable(page, "tictactoe", ["me", "me"]);
  await shoot(page, "tictactoe-start");
  for (const name of ["a1", "b1", "b2", "c1"]) {
    await cell(page, name).click();
    await expect(cell(page, name)).toHaveAccessibleName(/last move/);
    await settled(page);
  }
  await cell(page, "a1").click({ force: true });
  await expect(cell(page, "a1")).toHaveAccessibleName(/Cross of/);
  await expectAccessible(page);
  await expectFits(page);
  await shoot(page, "tictactoe-middle");

  await cell(page, "c3").click();
  await expect(page.locator("[data-phase=over]")).toBeVisible();
  await expect(board(page).getByRole("button", { name: /in the winning line/ })).toHaveCount(3);
  await cell(page, "a3").click({ force: true });
  await expect(marked(page)).toHaveCount(5);
  await shoot(page, "tictactoe-end");
});

test("the keyboard alone plays a round against impossible, and cannot win", async ({ page }) => {
  const id = await openTable(page, "tictactoe", ["me", "bot:impossible"]);
  const focused = board(page).locator("button:focus-visible");
  await settled(page);
  while ((await focused.count()) === 0) await page.keyboard.press("Tab");
  await playOut(page, async () => {
    await page.keyboard.press("Control+Home");
    while ((await focused.getAttribute("aria-disabled")) === "true") await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
  });
  await expect(page.locator(":focus-visible")).toHaveCount(1);
  expect((await (await page.request.get(`api/v1/tables/${id}`)).json()).winners).toContain(1);
});

test("a chosen token is drawn, and remembered", async ({ page }) => {
  await page.goto("g/tictactoe");
  await page.getByRole("group", { name: "Your token" }).getByRole("radio", { name: "Ring" }).check();
  await expect(
    page.getByRole("group", { name: "The other token" }).getByRole("radio", { name: "Cross" }),
  ).toBeChecked();
  await page.getByRole("group", { name: "Your token" }).getByRole("radio", { name: "Star" }).check();
  await shoot(page, "tictactoe-setup");
  await openTable(page, "tictactoe", ["me", "bot:easy"]);
  await cell(page, "b2").click();
  await expect(cell(page, "b2")).toHaveAccessibleName(/Star of/);
});

test.describe("under a finger", () => {
  test.use({ hasTouch: true, speed: "normal" });

  test("a double tap makes one mark", async ({ page }) => {
    const id = await openTable(page, "tictactoe", ["me", "me"]);
    await cell(page, "b2").dblclick();
    await settled(page);
    await expect(marked(page)).toHaveCount(1);
    expect((await (await page.request.get(`api/v1/tables/${id}`)).json()).ply).toBe(1);
  });

  test("on 15×15 one tap aims and a second marks", async ({ page }) => {
    await openTable(page, "tictactoe", ["me", "bot:hard"], { width: 15, height: 15, line: 5 });
    await settled(page);
    await cell(page, "g7").tap();
    await cell(page, "h8").tap();
    await expect(page.getByText("Tap again to play h8")).toBeVisible();
    await expect(marked(page)).toHaveCount(0);
    await cell(page, "h8").tap();
    await expect(marked(page)).toHaveCount(2);
    await settled(page);
    await expectAccessible(page);
    await expectFits(page);
    await page.setViewportSize({ width: 320, height: 568 });
    await cell(page, "d13").tap();
    const note = await page.getByText("Tap again to play d13").boundingBox();
    const letters = await page.locator(".ttt-letters").boundingBox();
    expect(note?.y).toBeGreaterThanOrEqual((letters?.y ?? Number.NaN) + (letters?.height ?? 0));
    await shoot(page, "tictactoe-large");
  });
});
