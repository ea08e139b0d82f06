import type { Page } from "@playwright/test";
import { board, expect, expectAccessible, expectFits, settled, shoot, test } from "./fixtures";

const target = (page: Page, name: string) =>
  board(page).getByRole("button", { name: new RegExp(`^${name},`) });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("both sides are played, undone and redone, and the address keeps the position", async ({ page }) => {
  await page.goto("g/tictactoe/analysis");
  await target(page, "a1").click();
  await expect(target(page, "b2")).toHaveAccessibleName("b2, free, draws, best");
  await expect(target(page, "b1")).toHaveText(/loses\sin\s3/);
  await target(page, "b1").click();
  await expect(target(page, "b2")).toHaveAccessibleName(/wins in 3/);
  await expectAccessible(page);
  await expectFits(page);
  await shoot(page, "analysis-tictactoe");

  await button(page, "Undo").click();
  await expect(target(page, "b1")).toHaveAccessibleName(/free/);
  await button(page, "Redo").click();
  await expect(page).toHaveURL(/moves=a1\+b1$/);
  await page.reload();
  while ((await settled(page)) === "move") await button(page, "Best").click();
  await expect(page.getByRole("heading", { name: /Blue wins/ })).toBeVisible();
});

test("taps made while an answer is on its way all count, and one that is illegal is taken back", async ({
  page,
}) => {
  await page.goto("g/fourinarow/analysis?position=64555125514354233");
  await settled(page);
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/analysis", (request) => held.then(() => request.continue()));
  for (const move of "146") await target(page, `Column ${move}`).click();
  await expect(board(page).locator(".fir-disc")).toHaveCount(20);
  release();
  await expect(page.locator(".toast")).toHaveText(/Move 20: .?The round is over/);
  await expect(page).toHaveURL(/moves=1\+4$/);
  await expect(page.getByRole("heading", { name: /Blue wins/ })).toBeVisible();
});

test("a typed position names its fault until it is mended, and a pasted one is shown", async ({ page }) => {
  await page.goto("g/fourinarow/analysis?position=4444444");
  await expect(page.getByRole("alert").filter({ hasText: /Move 7: column .?4.? is full/ })).toBeVisible();
  await shoot(page, "analysis-broken");
  await button(page, "Mend it").click();
  const text = page.getByLabel("As text");
  await expect(text).toHaveValue("4444444");
  await text.fill("44<b>");
  await text.press("Enter");
  await expect(text).toHaveAccessibleDescription(/^Move 3: .?'<'.? is not a column/);
  await expectAccessible(page);
  await shoot(page, "analysis-dialog");

  await text.fill("CDCF GBCC CCGA GGEF AGDB D");
  await button(page, "Set up").click();
  await expect(target(page, "Column 6")).toHaveAccessibleName(/wins in 2; best/);
  await expectAccessible(page);
  await shoot(page, "analysis-fourinarow");

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", " 645551255143542331\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(target(page, "Column 4")).toHaveAccessibleName(/wins now/);
  await button(page, "Position").click();
  await expect(text).toHaveValue("645551255143542331");
});

test("a bad option can be mended, and the address then ends in no punctuation", async ({ page }) => {
  await page.goto("g/tictactoe/analysis?width=99&line=5&position=x.o/.x./...");
  await button(page, "Mend it").click();
  await expect(page.getByRole("combobox").first()).toHaveValue("3");
  await shoot(page, "analysis-mend");
  await page.getByRole("combobox").last().selectOption("3");
  await button(page, "Set up").click();
  await expect(target(page, "b2")).toBeVisible();
  await expect(page).toHaveURL(/position=x\.o\/\.x\.\/\.\.%2E$/);
});
