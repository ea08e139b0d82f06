// Seats change hands, and the page stays true to who played.
import type { Page } from "@playwright/test";
import { board, expect, expectAccessible, openTable, settled, shoot, test } from "./fixtures";
import { button, drop, headline, log, menu, named } from "./fixtures/table";

const detail = (page: Page) => page.locator(".status p");
const hand = (page: Page) => board(page).locator("button.gf-pile");
const idOf = (page: Page) => page.url().split("/t/")[1].split("/")[0];

/** Makes a request of the page's table as its player, and returns the table. */
async function request(page: Page, path = "", data?: object, id = idOf(page)) {
  const reply = await page.request.fetch(`api/v1/tables/${id}${path}`, {
    method: path ? "POST" : "GET",
    data,
  });
  expect(reply.ok(), await reply.text()).toBe(true);
  return reply.status() === 204 ? undefined : reply.json();
}

/** Plays moves behind the page's back, or else its first legal one. */
async function play(page: Page, move?: string, id = idOf(page)) {
  const { round, ply, legal } = await request(page, "", undefined, id);
  return request(page, "/moves", { round, ply, move: move ?? legal[0] }, id);
}

/** Seats a new player at the host's table, without opening a page there. */
async function seat(page: Page, name: string, host: Page): Promise<Page> {
  await request(await named(page, name), "/join", {}, idOf(host));
  return page;
}

test("a tally counts this game between these players, and is there when they come back", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "bot:easy"]);
  await drop("4", page);
  await request(page, "/resign", { round: 1 });
  const subtitle = page.locator(".board-title p");
  await expect(subtitle).toHaveText("0 won, 1 lost, 0 drawn");
  for (const choice of [/Casual$/, /Same screen/]) {
    await menu(page, "Change game, level or seats");
    await page.getByRole("radio", { name: choice }).check();
    await button(page, "Start a new round").click();
    await expect(subtitle).toHaveText("First round");
    await expect(page.locator(".plates")).not.toContainText("win");
  }
  await page.request.put(`api/v1/tables/${idOf(page)}`, {
    data: { game: "fourinarow", seats: ["me", "bot:easy"] },
  });
  await expect(subtitle).toHaveText("0 won, 1 lost, 0 drawn");
});

test("moves and wins stay with whoever made them, as a seat passes on", async ({ page: ada, visitor }) => {
  const id = await openTable(await named(ada, "Ada"), "fourinarow", ["me", "open"]);
  const bo = await seat(await visitor(), "Bo", ada);
  await play(ada, "1");
  await play(bo, "7", id);
  await request(ada, "/seats/1/reissue");
  const cy = await seat(await visitor(), "Cy", ada);
  for (const [i, move] of [..."272717"].entries()) await play(i % 2 ? cy : ada, move, id);
  await cy.goto(ada.url());
  await expect(headline(cy)).toHaveText("You win!");
  await expect(log(cy).filter({ hasText: "column 7" })).toHaveText([/^Bo /, /^You /, /^You /, /^You /]);

  await menu(cy, "Leave this table");
  await button(cy, "Leave").click();
  await expect(ada.locator(".plate").last()).toContainText(/Cy\s*left/);
  await expect(headline(ada)).toHaveText("Cy wins!");
  await bo.goto(ada.url());
  await button(bo, "Join").click();
  await expect(detail(bo)).toHaveText("You play from the next round.");
  await expect(headline(bo)).toHaveText("Cy wins!");
  await expect(ada.locator(".plate").last()).toContainText("left; next: Bo");
  await shoot(bo, "winner-left");
  await menu(bo, "Past rounds");
  await expect(bo.getByRole("dialog").getByRole("link")).toContainText("Cy wins!");
  await button(ada, "Play again").click();
  await expect(detail(ada)).toHaveText("Waiting for Bo");
});

test("a seat that was left mid-round is joined for the next", async ({ page: ada, visitor }) => {
  const id = await openTable(await named(ada, "Ada"), "gofish", ["me", "open", "bot:easy"]);
  const bo = await seat(await visitor(), "Bo", ada);
  await play(ada);
  await request(bo, "/leave", undefined, id);
  await named(bo, "Cy");
  await bo.goto(ada.url());
  await button(bo, "Join").click();
  await expect(detail(bo)).toHaveText("You play from the next round.");
  await expect(log(bo).filter({ hasText: "resigned" })).toHaveText("Bo resigned.");
  await expect(log(bo).filter({ hasText: /\byou\b/i })).toHaveCount(0);
  await expect(board(ada).getByRole("button", { name: /^Bo: .*, left/ })).toContainText("left; next: Cy");
  await shoot(bo, "next-round");
  await button(bo, "Play the next round").click();
  await expect(button(bo, "Asked")).toBeVisible();
});

test("on a shared screen Resign asks who, and no hand comes up uncovered", async ({ page }) => {
  await openTable(await named(page, "Ada"), "gofish", ["me", "me", "me"]);
  await button(page, "Show my cards").click();
  let table = await play(page);
  while (table.turn === 0) table = await play(page);
  const { name } = table.seats[table.turn];
  await expect(page.locator(".cover h2")).toHaveText(`Pass to ${name}`);

  await menu(page, "Resign");
  await expectAccessible(page);
  await shoot(page, "who-resigns");
  await button(page, name).click();
  await expect(page.getByRole("dialog")).toContainText(`Does ${name} resign?`);
  await shoot(page, "ask-resign");
  await button(page, "Resign").click();
  await expect(log(page).filter({ hasText: "resigned" })).toHaveText(`${name} resigned.`);
  expect(await settled(page)).toBe("cover");
  await expect(hand(page)).toHaveCount(0);
});

test("a shared screen hides its hands through another player's turn", async ({ page: ada, visitor }) => {
  await openTable(await named(ada, "Ada"), "gofish", ["me", "open", "me"]);
  await seat(await visitor(), "Bo", ada);
  await button(ada, "Show my cards").click();
  await expect(hand(ada).first()).toBeVisible();
  while ((await play(ada)).turn === 0);
  await expect(headline(ada)).toHaveText("Bo’s turn");
  await expect(hand(ada)).toHaveCount(0);
});

test("the Change page seats a newcomer, asks who stays, and says when it must wait", async ({
  page: ada,
  visitor,
}) => {
  const id = await openTable(await named(ada, "Ada"), "gofish", ["me", "open", "open"]);
  await menu(ada, "Change game, level or seats");
  await expect(ada.getByLabel("Seat 2", { exact: true })).toHaveValue("open");
  const bo = await seat(await visitor(), "Bo", ada);
  const cy = await seat(await visitor(), "Cy", ada);
  await bo.goto(`t/${id}`);
  await expect(ada.locator("option:checked")).toHaveText(["Bo", "Cy"]);

  await ada.getByRole("radio", { name: "Four in a Row" }).click();
  await expect(ada.getByText("This leaves no seat for Cy.")).toBeVisible();
  await ada.getByRole("checkbox", { name: "Cy" }).check();
  await expectAccessible(ada);
  await shoot(ada, "who-stays");
  await button(ada, "Start a new round").click();
  await expect(ada.getByRole("dialog")).toContainText("This leaves no seat for Bo.");
  await button(ada, "Start a new round").click();
  await expect(ada.locator(".plate-name b")).toHaveText(["Ada", "Cy"]);
  await expect(bo.getByRole("alert")).toHaveText("You no longer have a seat at this table.");

  await play(cy, "4", id);
  await menu(ada, "Change game, level or seats");
  await expect(ada.getByText("Finish it or resign first.")).toBeVisible();
  await shoot(ada, "change-wait");
  await button(ada, "Resign").click();
  await ada.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await button(ada, "Start a new round").click();
  await expect(ada.locator("[data-phase=move]")).toBeVisible();
});

test("a move a day says whose turn it is, and anyone may lend the host's seat", async ({
  page: ada,
  visitor,
}) => {
  const id = await openTable(await named(ada, "Ada"), "fourinarow", ["me", "open"]);
  const bo = await seat(await visitor(), "Bo", ada);
  await play(ada, "4");
  await ada.goto("");
  await expect.poll(async () => (await request(bo, "", undefined, id)).seats[0].connected).toBeFalsy();
  await bo.goto(`t/${id}`);
  await drop("4", bo);
  await expect(headline(bo)).toHaveText("Ada’s turn");
  await expect(detail(bo)).toHaveText("Your move is sent. Ada can answer any time.");
  await expect(button(bo, "Play on without them")).toHaveCount(0);
  await shoot(bo, "move-a-day");

  await menu(bo, "Play on without them");
  await button(bo, "Let the computer play").click();
  await expect(headline(bo)).toHaveText("Your turn");
  await expect(log(bo).last()).toContainText("Ada’s stand-in played");
  await ada.reload();
  await expect(ada.locator(".home-state")).toContainText("Computer playing");
});

test("whoever reads the review is not away, and hears of a rematch", async ({ page: ada, visitor }) => {
  const id = await openTable(await named(ada, "Ada"), "tictactoe", ["me", "open"]);
  const bo = await seat(await visitor(), "Bo", ada);
  await play(ada);
  await request(bo, "/resign", { round: 1 }, id);
  await ada.getByRole("link", { name: "Review" }).click();
  const { seats } = await request(bo, "/rematch", { round: 1 }, id);
  await expect(ada.locator(".table-news")).toContainText(`${seats[1].name} wants another round.`);
  expect((await request(bo, "", undefined, id)).seats[0].connected).toBe(true);
  await shoot(ada, "review-rematch");
  await button(ada, "Play again").click();
  await expect(headline(ada)).toHaveText("Bo’s turn");
});

test("practice is played again as practice", async ({ page }) => {
  await openTable(page, "triad", ["me", "bot:easy"]);
  await play(page);
  await request(page, "/resign", { round: 1 });
  const practice = await request(page, "/rounds/1/practice", { ply: 0 });
  await page.goto(`t/${practice.id}`);
  await request(page, "/resign", { round: 1 });
  await button(page, "Play again").click();
  await expect(page.locator("[data-phase=move]")).toBeVisible();
  await expect(page.locator(".board-title p")).toHaveText("Practice");
  expect((await request(page)).forKeeps).toBeFalsy();
});
