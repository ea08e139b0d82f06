// What impatient hands do to a table, at the speed that players have.
import type { Page } from "@playwright/test";
import { board, expect, expectFits, openTable, settled, shoot, sizes, test } from "./fixtures";
import { button, column, drop, headline, log } from "./fixtures/table";

test.use({ speed: "normal" });

const discs = (page: Page) => board(page).locator(".fir-disc");

/** Clicks columns with no time between them for the server to answer. */
async function burst(page: Page, ...columns: number[]): Promise<void> {
  await board(page)
    .getByRole("button")
    .evaluateAll((buttons: HTMLElement[], picks) => {
      for (const n of picks) buttons[n - 1]?.click();
    }, columns);
}

async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a double tap counts once, and quick different taps all count", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "me"]);
  await settled(page);
  await burst(page, 4, 4, 5, 6);
  await settled(page);
  await expect(log(page)).toHaveText([/column 4/, /column 5/, /column 6/]);
  await expect(discs(page)).toHaveCount(3);
});

test("a second tap is not played against a move that has not been seen", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "bot:easy"]);
  await settled(page);
  await burst(page, 4, 5);
  await settled(page);
  await expect(log(page)).toHaveText([/You played column 4/, /played/]);
  await expect(discs(page)).toHaveCount(2);
});

test("a win is celebrated, and taps after it change nothing", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "me"]);
  await settled(page);
  await burst(page, 1, 7, 2, 6);
  await settled(page);
  await burst(page, 3, 5, 4, 1);
  const banner = page.locator(".celebration-banner");
  await expect(banner).toContainText("wins!");
  await banner.evaluate((element) => {
    for (const animation of element.getAnimations()) {
      animation.pause();
      animation.currentTime = 1000;
    }
  });
  await expect(banner).toBeVisible();
  await burst(page, 2);
  await settled(page);
  await expect(discs(page)).toHaveCount(7);

  await button(page, "Play again").press("Enter");
  await expect(discs(page)).toHaveCount(0);
  await expect(board(page).locator("button:focus")).toBeVisible();
});

test("a restart in the middle of a move leaves nothing of the old round", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "bot:easy"]);
  await settled(page);
  await column(page, 4).click();
  await button(page, "Restart").click();
  await page.getByRole("dialog").getByRole("button", { name: "Restart" }).press("Enter");
  await expect(log(page)).toHaveText([/^(?!You)/]);
  await settled(page);
  await expect(discs(page)).toHaveCount(1);
});

test("Back, Forward, a second tab and a turn of the phone all keep the position", async ({
  page,
  context,
}) => {
  await page.goto("");
  await button(page, "Play Four in a Row").click();
  await settled(page);
  await column(page, 4).click();
  await page.setViewportSize(sizes.sideways);
  await page.goBack();
  await expect(button(page, "Play Four in a Row")).toBeVisible();
  await page.goForward();
  await expect(discs(page)).toHaveCount(2);

  const tab = await context.newPage();
  await tab.goto(page.url());
  await drop("1", tab);
  await expect(discs(page)).toHaveCount(4);
  await expect(headline(page)).toHaveText("Your turn");
});

test("a hidden tab stops the clock", async ({ page }) => {
  const id = await openTable(page, "memory", ["me"]);
  const paused = async () => (await (await page.request.get(`api/v1/tables/${id}`)).json()).clock?.paused;
  await expect.poll(paused).toBe(false);
  await setHidden(page, true);
  await expect.poll(paused).toBe(true);
  await setHidden(page, false);
  await expect.poll(paused).toBe(false);
  await page.getByRole("link", { name: "Home" }).click();
  await expect.poll(paused).toBe(true);
});

test("long names, 200% zoom and reduced motion leave a table playable", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.request.post("api/v1/players", { data: { name: "Wilhelmina-Maximiliana Wolfeschlegelstei" } });
  await openTable(page, "fourinarow", ["me", "me"]);
  await drop("44", page);
  await expectFits(page);
  await expect(headline(page)).toHaveText("Wilhelmina’s turn");
  await expect(page.locator(".plate .fir-creature")).toHaveCount(2);
  await shoot(page, "long-names");

  // A desktop at 200% has half the CSS pixels each way.
  await page.setViewportSize({ width: sizes.desktop.width / 2, height: sizes.desktop.height / 2 });
  for (const control of await page.getByRole("button").all())
    await expect(control).toBeInViewport({ ratio: 0.99 });
  await column(page, 1).click();
  expect(
    await page.evaluate(() => document.getAnimations().filter((a) => a.playState === "running").length),
  ).toBe(0);
  await expect(page.locator("[aria-live]")).toContainText("played column 1");

  await settled(page);
  await burst(page, 7, 2, 6, 3);
  await expect(page.locator(".celebration-banner")).toHaveText("Wilhelmina wins!");
  await expect(page.locator(".celebration-banner")).toBeVisible();
});
