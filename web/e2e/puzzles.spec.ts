import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { board, expect, expectAccessible, expectFits, openTable, settled, shoot, test } from "./fixtures";
import { binary } from "./fixtures/build";
import { test as onSite, visit } from "./fixtures/site";

interface Listed {
  id: string;
  theme: string;
  within?: number;
  solution: string[];
}

const listed = (game: string): Listed[] =>
  execFileSync(binary, ["puzzles", game], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const comment = (page: Page) => page.locator(".puzzle-comment");
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("a wrong try is answered on the board, and the keyboard alone solves the puzzle", async ({ page }) => {
  const { id, solution } = listed("fourinarow").find(
    ({ theme, within }) => theme === "fork" && within === 2,
  ) as Listed;
  await page.goto(`p/${id}`);
  await expect(comment(page)).toContainText("Win in 2 moves.");
  await expect(comment(page)).not.toContainText("Fork");
  await expectFits(page);
  await expectAccessible(page);
  await shoot(page, "puzzle-asking");

  const discs = await board(page).locator(".fir-disc").count();
  const others = board(page).locator(`[aria-disabled="false"]:not([aria-label^="Column ${solution[0]}"])`);
  await others.filter({ hasNotText: solution[0] }).first().click();
  await expect(comment(page)).toContainText("Not that one");
  await expect(button(page, "Try again")).toBeFocused();
  expect(await board(page).locator(".fir-disc").count()).toBeGreaterThanOrEqual(discs + 2);
  await shoot(page, "puzzle-wrong");

  await page.keyboard.press("Enter");
  await expect(board(page).locator(".fir-disc")).toHaveCount(discs);
  await page.keyboard.press(solution[0] ?? "");
  await expect(comment(page)).toContainText(/That’s right!.*You have one move left\./);
  await page.keyboard.press(solution[2] ?? "");
  await expect(comment(page)).toContainText(/Solved!.*Fork/);
  await shoot(page, "puzzle-solved");

  await expect(page.locator(".puzzle-dock .primary")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(comment(page)).toContainText("Your move");
  expect(page.url()).toMatch(/\/p\/fourinarow-/);
  expect(page.url()).not.toContain(id);
});

for (const game of ["tictactoe", "triad", "gomoku"]) {
  test(`${game} has a puzzle of the day, with a hint and an answer`, async ({ page }) => {
    await page.goto(`g/${game}/puzzles/daily`);
    await button(page, "Hint").click();
    await shoot(page, `puzzle-${game}`);
    await button(page, "The answer").click();
    await expect(comment(page)).toContainText("The moves:");
    await expect(button(page, "Next puzzle")).toBeFocused();
    await shoot(page, `puzzle-${game}-answer`);
  });
}

test("a puzzle on a larger tic-tac-toe board says how long a line is", async ({ page }) => {
  await page.goto("g/tictactoe/puzzles?theme=block&level=2");
  await expect(comment(page)).toContainText(/It takes [34] in a row to win\./);
});

test("Home leads to the mistakes that have come back", async ({ page }) => {
  // A day cannot pass on the server, whose count is tested in Go.
  await page.route("**/me/mistakes", (route) => route.fulfill({ json: { count: 2, game: "fourinarow" } }));
  await page.goto("");
  const link = page.getByRole("link", { name: "2 of your own mistakes are back as puzzles." });
  await link.waitFor();
  await shoot(page, "mistakes-due");
  await link.click();
  await expect(page).toHaveURL(/g\/fourinarow\/puzzles|\/p\/fourinarow/);
  await expect(comment(page)).toContainText("Your move");
});

test("three losses bring an easier level, and the progress page counts them", async ({ page }) => {
  const id = await openTable(page, "fourinarow", ["me", "bot:keen"]);
  for (const round of [1, 2, 3]) {
    if (round > 1) await page.request.post(`api/v1/tables/${id}/rematch`, { data: { round: round - 1 } });
    for (let n = 0; ; n++) {
      const { status, ply, legal } = await (await page.request.get(`api/v1/tables/${id}`)).json();
      if (status === "over") break;
      const move = legal.at(n % 2 ? 0 : -1);
      if (move) await page.request.post(`api/v1/tables/${id}/moves`, { data: { round, ply, move } });
    }
  }
  const easier = page.getByRole("button", { name: /^Easier/ });
  await expect(easier).toBeVisible();
  await expectFits(page);
  await shoot(page, "progress-offer");
  await easier.click();
  await expect(easier).toHaveCount(0);
  await settled(page);
  expect((await (await page.request.get(`api/v1/tables/${id}`)).json()).seats[1].bot).toBe("medium");

  await page.goto("");
  await shoot(page, "progress-door");
  await page.getByRole("link", { name: "Puzzles and progress" }).click();
  const card = page.getByRole("region", { name: "Four in a Row" });
  await expect(card).toContainText("lost 3");
  await expect(card.getByRole("img", { name: /Your rating over time/ })).toBeVisible();
  await expectAccessible(page);
  await shoot(page, "progress");
  await card.getByRole("link", { name: "Puzzles" }).click();
  await expect(comment(page)).toContainText("Your move");
});

onSite("the static site sets a puzzle, checks it and remembers that it was solved", async ({ page }) => {
  await page.goto("#/g/fourinarow/puzzles");
  await expect(comment(page)).toContainText("Your move", { timeout: 60_000 });
  const puzzle = listed("fourinarow").find(({ id }) => page.url().endsWith(id));
  await page.keyboard.press(puzzle?.solution[0] ?? "");
  await expect(comment(page)).toContainText("Solved!", { timeout: 60_000 });
  await visit(page, "progress");
  await page.reload();
  await expect(page.getByText(/Puzzles solved: 1 of/)).toBeVisible({ timeout: 60_000 });
});
