import type { Page } from "@playwright/test";
import type { Review, Table } from "../src/link/api.gen";
import { board, expect, expectAccessible, expectFits, settled, shoot, test } from "./fixtures";

const comment = (page: Page) => page.locator(".review-comment");
const action = (page: Page, name: string) => page.locator(".review-actions").getByRole("button", { name });
const cell = (page: Page, index: number) => board(page).getByRole("button").nth(index);

/** Plays a round through the API: `moves` first, and then whatever is legal. It returns the table's id. */
async function finish(
  page: Page,
  game: string,
  seats: string[],
  moves: string[] = [],
  options = {},
): Promise<string> {
  const post = async (path: string, data: object): Promise<Table> => {
    const reply = await page.request.post(`api/v1/${path}`, { data });
    expect(reply.ok(), await reply.text()).toBe(true);
    return reply.json();
  };
  await post("players", { name: "Ada" });
  let table = await post("tables", { game, seats, options });
  for (let n = 0; table.status !== "over"; ) {
    const { id, round, ply, legal } = table;
    const move = legal.length > 0 && (moves[n] ?? legal[(n * n + ply) % legal.length]);
    if (move) n++;
    table = move
      ? await post(`tables/${id}/moves`, { round, ply, move })
      : await (await page.request.get(`api/v1/tables/${id}`)).json();
  }
  return table.id;
}

async function openReview(page: Page, id: string, query = ""): Promise<Review> {
  await page.goto(`t/${id}/review/1${query}`);
  await expect(page.locator('[data-phase="reviewed"]')).toBeVisible({ timeout: 90_000 });
  return (await page.request.get(`api/v1/tables/${id}/rounds/1/review`)).json();
}

// Move 4 fails to block the top row.
const lost = ["a1", "b2", "b1", "a3", "c1"];

test("a review leads to the deciding move, at an address that a stranger can open", async ({
  page,
  visitor,
}) => {
  const id = await finish(page, "tictactoe", ["me", "me"], lost);
  await page.goto(`t/${id}`);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(comment(page)).toContainText("Lesson");
  await page.getByRole("slider").press("End");
  await expect(comment(page)).toContainText("Move 4 decided it");
  await shoot(page, "review-summary");

  await action(page, "Deciding move").click();
  await expect(comment(page)).toContainText(/Better: .*c1/);
  await expect(comment(page)).not.toContainText("estimate");
  await expect(cell(page, 2)).toHaveAccessibleName(/best move/);
  await expect(cell(page, 6)).toHaveAccessibleName(/move played/);
  await expectFits(page);
  await expectAccessible(page);
  await shoot(page, "review-blunder");

  const analysis = page.getByRole("link", { name: "Analyse this position" });
  await expect(analysis).toHaveAttribute("href", /moves=a1\+b2\+b1$/);
  await expect(page).toHaveURL(/move=4$/);
  const stranger = await visitor();
  await stranger.goto(page.url());
  await expect(comment(stranger)).toContainText("Deciding move");

  const graph = page.getByRole("slider");
  await page.keyboard.press("ArrowRight");
  await expect(graph).toHaveAttribute("aria-valuetext", "Move 5 of 5, Ada ahead");
  await graph.press("Home");
  await expect(comment(page)).toContainText("The start");
});

// Move 4 allows a fork.
const forked = [..."4455362"];

test("a review opens at the lesson, which names its idea and is acted out in numbers", async ({ page }) => {
  await openReview(page, await finish(page, "fourinarow", ["me", "me"], forked));
  await expect(comment(page).getByRole("heading")).toHaveText("Fork");
  await expect(comment(page)).toContainText(/Lesson.*win in 2 moves/);
  await expectFits(page);
  await shoot(page, "review-lesson");

  await action(page, "Show me").press("Enter");
  await expect(board(page).locator(".fir-step")).toHaveText(["1", "2", "3"]);
  await expect(board(page).getByRole("button", { name: /number 3/ })).toHaveCount(1);
  await expect(comment(page)).toContainText("only one of them can be blocked");
  await expectAccessible(page);
  await shoot(page, "review-line");
  await page.keyboard.press("ArrowLeft");
  await expect(board(page).locator(".fir-step")).toHaveText(["1", "2"]);
  await expect(page.getByRole("link", { name: "Analyse this position" })).toHaveAttribute(
    "href",
    /moves=4\+4\+5\+5\+3\+[26]$/,
  );
  await action(page, "Done").click();
  await expect(board(page).locator(".fir-step")).toHaveCount(0);

  await page.getByRole("button", { name: "What the marks mean" }).click();
  await expect(page.getByRole("dialog")).toContainText("Green: a better move.");
  await expectAccessible(page);
  await shoot(page, "review-key");
  await page.keyboard.press("Escape");

  await action(page, "Try again").click();
  await page.keyboard.press("1");
  await expect(comment(page)).toContainText(/Not that one.*win in 2 moves/);
  await action(page, "Try another").click();
  await page.keyboard.press("3");
  await expect(comment(page)).toContainText(/That’s it!.*Well done!/);
  await shoot(page, "review-solved");
});

test.describe("in German", () => {
  test.use({ locale: "de" });

  test("a lesson fits", async ({ page }) => {
    await openReview(page, await finish(page, "fourinarow", ["me", "me"], forked));
    await expect(comment(page).getByRole("heading")).toHaveText("Zwickmühle");
    await expectFits(page);
    await shoot(page, "review-lesson-de");
  });
});

test("the analysis board keeps the colours of a round that the second seat started", async ({ page }) => {
  const id = await finish(page, "fourinarow", ["me", "me"], forked);
  await page.request.post(`api/v1/tables/${id}/rematch`, { data: { round: 1 } });
  for (const [ply, move] of forked.entries())
    await page.request.post(`api/v1/tables/${id}/moves`, { data: { round: 2, ply, move } });
  await page.goto(`t/${id}/review/2?move=7`);
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect(page.getByRole("heading", { name: /Red.* wins/ })).toBeVisible();
});

test("Try again hides the answer, judges each try, and plays on from there", async ({ page }) => {
  await openReview(page, await finish(page, "tictactoe", ["me", "me"], lost));
  await action(page, "Try again").press("Enter");
  await expect(board(page).locator("button:focus")).toHaveCount(1);
  await expect(board(page).getByRole("button", { name: /best move/ })).toHaveCount(0);
  await expect(comment(page)).not.toContainText("c1");

  await cell(page, 8).click();
  await expect(comment(page)).toContainText("Not that one");
  await expect(action(page, "Try another")).toBeFocused();
  await page.keyboard.press("Enter");
  await cell(page, 2).click();
  await expect(comment(page)).toContainText("That’s it!");

  await action(page, "Play on").click();
  expect(await settled(page)).toBe("move");
  const table: Table = await (await page.request.get(`api/v1/tables/${page.url().split("/").at(-1)}`)).json();
  expect(table).toMatchObject({ practice: true, ply: 5, you: [1] });
});

test("Play from here starts from the position on show", async ({ page }) => {
  await openReview(page, await finish(page, "tictactoe", ["me", "me"], lost), "?move=1");
  await action(page, "Play from here").click();
  expect(await settled(page)).toBe("move");
  const table: Table = await (await page.request.get(`api/v1/tables/${page.url().split("/").at(-1)}`)).json();
  expect(table).toMatchObject({ practice: true, ply: 2, you: [0] });
  expect(table.legal).not.toContain("a1");
});

test("after Go Fish anyone can see the whole deal, and what a bot knew", async ({ page }) => {
  const id = await finish(page, "gofish", ["me", "bot:hard", "bot:medium"], [], { book: 2 });
  const { moves } = await openReview(page, id, "?move=0");
  await expect(board(page).getByRole("button", { name: /holding/ })).toHaveCount(0);
  await action(page, "Show every card").click();
  await expect(board(page).getByRole("button", { name: /holding/ })).toHaveCount(2);
  await expect(board(page).getByRole("img", { name: /Next in the pond/ })).toBeVisible();
  await shoot(page, "review-deal");

  await openReview(page, id, `?move=${moves.findIndex(({ bot }) => bot) + 1}`);
  await expect(comment(page)).toContainText("estimate");
  await action(page, "What it knew").click();
  await expect(comment(page)).toContainText("It held");
  await expectAccessible(page);
  await shoot(page, "review-knew");
});

test.describe("at a pace that can be seen", () => {
  test.use({ speed: "normal" });

  test("a step forwards is acted out", async ({ page }) => {
    await openReview(page, await finish(page, "gofish", ["me", "bot:easy"], [], { book: 2 }), "?move=0");
    const bubble = board(page).locator(".gf-bubble");
    while ((await bubble.count()) === 0) await page.getByRole("button", { name: "Next move" }).click();
    await page.getByRole("slider").press("Home");
    await expect(bubble).toHaveCount(0);
  });
});

for (const [game, seats, options] of [
  ["fourinarow", ["me", "bot:medium"], {}],
  ["triad", ["me", "bot:medium"], {}],
  ["memory", ["me", "bot:medium"], { mode: "custom", faces: 4, seconds: 0 }],
] as const) {
  test(`every move of ${game} can be stepped through`, async ({ page }) => {
    const { moves } = await openReview(page, await finish(page, game, [...seats], [], options), "?move=0");
    // Triad's hands are open, so only Memory has cards to show.
    await expect(action(page, "Show every card")).toHaveCount(game === "memory" ? 1 : 0);
    const titles = {
      best: /Best move|Only good move/,
      good: /Good move/,
      mistake: /Mistake|Deciding/,
      blunder: /Blunder|Deciding/,
    };

    for (const { verdict, why, formality } of moves) {
      await page.keyboard.press("ArrowRight");
      await expect(comment(page).locator("header")).toContainText(
        formality ? /Move \d+ of/ : titles[verdict],
      );
      // The page sets names apart with invisible marks, for scripts that run right to left.
      await expect
        .poll(async () => (await comment(page).innerText()).replace(/[\u2066-\u2069]/g, ""))
        .toContain(why);
    }
  });
}
