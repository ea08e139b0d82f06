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

const column = (page: Page, move: string) => board(page).getByRole("button", { name: `Column ${move},` });
const discs = (page: Page) => board(page).locator(".fir-disc");

async function drop(page: Page, moves: string): Promise<void> {
  for (const move of moves) {
    await settled(page);
    await column(page, move).click();
  }
  await settled(page);
}

test("a round is played to its four by clicking, past a full column, and later taps do nothing", async ({
  page,
}) => {
  await openTable(page, "fourinarow", ["me", "me"]);
  await shoot(page, "fourinarow-start");
  await drop(page, "4444443322");
  await column(page, "4").click({ force: true });
  await expect(column(page, "4").getByText("Full")).toBeVisible();
  await expect(discs(page)).toHaveCount(10);
  await expectAccessible(page);
  await expectFits(page);
  await shoot(page, "fourinarow-middle");

  await drop(page, "5");
  await expect(page.locator("[data-phase=over]")).toBeVisible();
  await expect(board(page).getByRole("button", { name: "(winning)" })).toHaveCount(4);
  await expect(board(page).locator(".fir-ring.won")).toHaveCount(4);
  await column(page, "7").click({ force: true });
  await expect(discs(page)).toHaveCount(11);
  await shoot(page, "fourinarow-end");
});

test("the keyboard alone plays a round, and a lost four glows red", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "bot:strong"]);
  const focused = board(page).locator("button:focus-visible");
  await settled(page);
  await page.keyboard.press("7"); // before the board has the focus
  await expect(column(page, "7")).toHaveAccessibleName(/from the bottom/);
  while ((await focused.count()) === 0) await page.keyboard.press("Tab");
  await playOut(page, async () => {
    await page.keyboard.press("Home");
    while ((await focused.getAttribute("aria-disabled")) === "true") await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
  });
  await expect(page.locator(":focus-visible")).toHaveCount(1);
  await expect(board(page).locator(".fir-ring.lost").first()).toBeVisible();
  await shoot(page, "fourinarow-lost");
});

test.describe("while discs fall", () => {
  test.use({ speed: "normal" });

  test("a double tap drops one, no quick tap is lost, and a blocked three shakes", async ({ page }) => {
    const id = await openTable(page, "fourinarow", ["me", "me"]);
    await settled(page);
    await column(page, "1").dblclick();
    for (const move of "7274") await column(page, move).click();
    await settled(page);
    const shaken = page.waitForFunction(
      () => document.querySelectorAll(".fir-disc[data-mood=startled]").length === 3,
    );
    await column(page, "3").click();
    await shaken;
    expect((await (await page.request.get(`api/v1/tables/${id}`)).json()).view.moves).toBe("172743");
  });
});
