// What keeps a table quick on a slow phone. taps.bench.ts measures how quick.
import { readdirSync, readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { board, expect, openTable, settled, test } from "./fixtures";
import { column, log } from "./fixtures/table";

test.use({ speed: "normal", hasTouch: true });

test("a table's stylesheets animate only what needs no painting", () => {
  const sheets = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((path) => /^(games|shell.(table|parts))\b.*\.css$/.test(path))
    .map((path) => readFileSync(`src/${path}`, "utf8"))
    .join("\n");
  const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, part = ""]) => part);
  const animated = [
    ...found(sheets, /^@keyframes(.*?)^}/gms).flatMap((frames) => found(frames, /([\w-]+):/g)),
    ...found(sheets, /transition:([^;]*)/g).flatMap((list) => found(list, /(?:^|,)\s*([a-z][\w-]*)/g)),
  ].filter((word) => word !== "none" && word !== "animation-timing-function");
  // Only the pen paints, as it draws a mark.
  expect(new Set(animated)).toEqual(
    new Set(["opacity", "rotate", "scale", "transform", "translate", "stroke-dashoffset"]),
  );
});

/** Counts how often the page is restyled in a quarter of a second. */
async function restyles(page: Page): Promise<number> {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable");
  await page.waitForTimeout(250);
  const { metrics } = await browser.send("Performance.getMetrics");
  await browser.detach();
  return metrics.find(({ name }) => name === "RecalcStyleCount")?.value ?? Number.NaN;
}

// Each element in motion is restyled several times in the course of one tap.
for (const [game, seats, most] of [
  ["fourinarow", ["me", "bot:easy"], 5],
  ["gofish", ["me", "bot:easy", "bot:easy", "bot:easy", "bot:easy", "bot:easy"], 4],
] as const) {
  test(`the scenery of ${game} moves without the page's help`, async ({ page }) => {
    await openTable(page, game, [...seats]);
    await settled(page);
    await expect.poll(() => restyles(page)).toBe(0);
    const moving = await page.evaluate(() => {
      const effects = document.getAnimations().map(({ effect }) => effect as KeyframeEffect);
      return new Set(effects.map(({ target }) => target)).size;
    });
    expect(moving).toBeGreaterThan(0);
    expect(moving).toBeLessThanOrEqual(most);
  });
}

test("the seats and the hand in Go Fish take turns to move, and stop if motion is reduced", async ({
  page,
}) => {
  await openTable(page, "gofish", ["me", "bot:easy", "bot:easy"]);
  await settled(page);
  const [seats, hand] = [page.locator(".gf-rival .avatar"), page.locator(".gf-hand")];
  const moves = (element: Locator) => element.and(page.locator("[data-moving]")).waitFor();
  await Promise.all([seats.first(), seats.last(), hand].map(moves));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("[data-moving]")).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await moves(seats.first());
});

test("a mouse takes the focus to a piece, and a finger does not", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "me"]);
  await settled(page);
  await column(page, 2).click();
  await column(page, 5).tap();
  await expect(log(page)).toHaveText([/column 2/, /column 5/]);
  await expect(column(page, 2)).toBeFocused();
});

test("a double tap counts once in Four in a Row, where a press shows first", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "me"]);
  await settled(page);
  await column(page, 4).dblclick();
  await column(page, 5).tap();
  await expect(log(page)).toHaveText([/column 4/, /column 5/]);
});

test("a card and a cell that are tapped within one frame make one move", async ({ page }) => {
  await openTable(page, "triad", ["me", "me"]);
  await settled(page);
  await page.evaluate(() => {
    for (const selector of ['.triad-held[aria-disabled="false"]', ".triad-cell"])
      document.querySelector(selector)?.dispatchEvent(new MouseEvent("click", { detail: 1 }));
  });
  await expect(board(page).getByRole("button", { name: /owned by/ })).toHaveAccessibleName(/^top left/);
});

test("a tapped Triad card is laid, and is left as it was once it has flown", async ({ page }) => {
  await openTable(page, "triad", ["me", "me"]);
  await settled(page);
  await board(page).locator('.triad-held[aria-disabled="false"]').first().tap();
  await board(page)
    .getByRole("button", { name: /^centre/ })
    .dblclick();
  await expect(board(page).getByRole("button", { name: /owned by/ })).toHaveAccessibleName(/^centre/);
  await expect(board(page).locator("[data-moving]")).toHaveCount(0);
});
