import type { Page } from "@playwright/test";
import { board, expect, expectAccessible, expectFits, openTable, settled, shoot, test } from "./fixtures";

const crossing = (page: Page, name: string) => board(page).locator(`button[value="${name}"]`);

async function place(page: Page, names: string): Promise<void> {
  for (const name of names.split(" ")) {
    await crossing(page, name).click();
    await expect(crossing(page, name)).toHaveAccessibleName(/stone, last move/);
    await settled(page);
  }
}

test("a Pro round explains its opening, ends in five, and its review numbers a missed win", async ({
  page,
}) => {
  const id = await openTable(page, "gomoku", ["me", "me"], { opening: "pro" });
  await expect(board(page).getByText("Black starts on the centre")).toBeVisible();
  await place(page, "h8 h9");
  await expect(board(page).getByText("second stone goes outside the square")).toBeVisible();
  await expect(crossing(page, "i8")).toHaveAttribute("aria-disabled", "true");
  await crossing(page, "i8").click({ force: true });
  await expect(page.getByRole("alert")).toContainText("outside the central square, f6 to j10");
  await shoot(page, "gomoku-pro");
  await place(page, "k8 g9 j8 a15 i8 g8 l8");
  await expect(board(page).getByRole("button", { name: /black stone.*in the winning line/ })).toHaveCount(5);
  await shoot(page, "gomoku-end");

  await page.goto(`t/${id}/review/1`);
  await page.getByRole("button", { name: "Show me" }).click();
  await expect(board(page).getByRole("button", { name: /move 1 of the line/ })).toHaveText("1");
  await shoot(page, "gomoku-review");
});

test("Swap2 is played by keyboard, and the chooser's stone changes colour", async ({ page }) => {
  await openTable(page, "gomoku", ["me", "me"], { opening: "swap2" });
  await expect(board(page).getByText("Place three stones")).toBeVisible();
  await place(page, "h8 i9 d4");
  await expectAccessible(page);
  await expectFits(page);
  await shoot(page, "gomoku-choose");
  await board(page).getByRole("button", { name: "Add two stones" }).press("Enter");
  await expect(board(page).getByText("Add two stones, and keep them fair")).toBeVisible();
  for (const stone of ["white", "black"]) {
    await settled(page);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(board(page).locator("button:focus")).toHaveAccessibleName(new RegExp(`${stone} stone`));
  }
  await expect(board(page).getByRole("button", { name: /^Take / })).toHaveCount(2);
  await board(page).getByRole("button", { name: "Take White" }).press("Enter");
  await expect(page.locator(".gomoku-piece").first()).toHaveAccessibleName("white stone");
  await expect(page.locator(".gomoku-opening")).toBeHidden();
  await expect(page.locator(".status p")).toHaveText("You play White");
});

test("the analysis board ranks the likeliest moves", async ({ page }) => {
  await page.goto("g/gomoku/analysis?position=h8i9i7g9h9h7");
  await expect(board(page).getByRole("button", { name: /choice 1, about \d+%/ })).toHaveText("#1");
  await expect(page.getByText("Black to move").first()).toBeVisible();
  await shoot(page, "gomoku-analysis");
});

test.describe("under a finger, on the smallest screen", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test("one tap aims, clear of the letters, and a second places", async ({ page }) => {
    await openTable(page, "gomoku", ["me", "bot:hard"]);
    await settled(page);
    await crossing(page, "h9").tap();
    const note = await page.getByText("Tap again to play h9").boundingBox();
    const letters = await page.locator(".gomoku-letters").boundingBox();
    expect(note?.y).toBeGreaterThanOrEqual((letters?.y ?? Number.NaN) + (letters?.height ?? 0));
    await shoot(page, "gomoku-aim");
    await crossing(page, "h9").tap();
    await expect(board(page).getByRole("button", { name: /white stone, last move/ })).toBeVisible();
  });
});
