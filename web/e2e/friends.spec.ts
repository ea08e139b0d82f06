import type { Page } from "@playwright/test";
import { board, expect, expectAccessible, expectFits, openTable, settled, shoot, test } from "./fixtures";
import { button, column, drop, headline, log, menu, named } from "./fixtures/table";

/** Opens a table for Ada, and has Bo join it from another browser. */
async function gather(ada: Page, bo: Page, game = "fourinarow", seats = ["me", "open"]): Promise<void> {
  await openTable(await named(ada, "Ada"), game, seats);
  await (await named(bo, "Bo")).goto(ada.url());
  await button(bo, "Join").click();
}

test("two browsers meet by code, play, and stay for another game", async ({ page: ada, visitor }) => {
  await (await named(ada, "Ada")).goto("");
  await ada.getByRole("link", { name: "With friends: Four in a Row" }).click();
  await button(ada, "Open the table").click();
  await expect(ada.getByRole("textbox", { name: "Link" })).toHaveValue(/\/t\//);
  await expect(ada.getByText("parlor --lan")).toBeVisible();
  await expectAccessible(ada);
  await shoot(ada, "invite");

  // A page served over plain HTTP to a home network has no Clipboard API.
  await ada.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await button(ada, "Copy").click();
  await expect(ada.getByRole("alert")).toHaveText("Copied.");

  const bo = await named(await visitor(), "Bo");
  await bo.goto("join");
  await bo.getByLabel("Table code").fill((await ada.locator(".invitation-code b").innerText()).toLowerCase());
  await expectAccessible(bo);
  await shoot(bo, "code");
  await button(bo, "Go").click();
  await expect(bo.getByText("Ada invites you to Four in a Row")).toBeVisible();
  await expect(headline(ada)).toHaveText("Waiting for 1 more player");
  await expectAccessible(bo);
  await shoot(bo, "welcome");
  await button(bo, "Join").click();

  await expect(ada).toHaveTitle("● Your turn · Four in a Row · Parlor");
  await expect(headline(bo)).toHaveText("Ada’s turn");
  await button(bo, "React").click();
  await expectAccessible(bo);
  await button(bo, "Ha ha").click();
  await expect(ada.getByAltText("Bo: Ha ha")).toBeVisible();

  await drop("12", ada, bo);
  for (const page of [bo, ada]) {
    await button(page, "Undo").click();
    await page.getByRole("checkbox", { name: "Allow hints and takebacks" }).click();
    await expect(page.getByRole("checkbox")).toBeChecked();
    await page.keyboard.press("Escape");
  }
  await button(bo, "Undo").click();
  await expect(log(ada).last()).toHaveText("Bo took a move back.");
  await drop("212121", bo, ada);
  await expect(headline(ada)).toHaveText("You win!");
  await expect(headline(bo)).toHaveText("Ada wins!");
  await expectAccessible(ada);
  await expectFits(ada);

  await button(bo, "Play again").click();
  await expect(ada.getByText("Bo wants another round.")).toBeVisible();
  await shoot(ada, "won");
  await button(ada, "Play again").click();
  await expect(headline(bo)).toHaveText("Your turn");

  await menu(ada, "Change game, level or seats");
  await ada.getByRole("radio", { name: "Tic-tac-toe" }).click();
  await expect(ada.getByRole("radio", { name: "15×15" })).toBeVisible();
  await expectAccessible(ada);
  await shoot(ada, "change");
  await button(ada, "Start a new round").click();
  await expect(board(bo).getByRole("button")).toHaveCount(9);
  await expect(bo.locator(".board-title p")).toHaveText("First round"); // the other game's tally is not this one's
  await menu(bo, "Past rounds");
  await expect(bo.getByRole("dialog").getByRole("link").last()).toContainText("Ada wins!");
  await expectAccessible(bo);
  await shoot(bo, "history");
});

test("a move tapped while the server is down counts once when it is back", async ({
  page: ada,
  visitor,
  server,
}) => {
  const bo = await visitor();
  await gather(ada, bo);
  await drop("44", ada, bo);
  await settled(ada);
  await server.kill();
  await expect(headline(ada)).toHaveText("Reconnecting…");
  await column(ada, 5).click();
  await shoot(ada, "offline");
  await server.start();
  await expect(headline(bo)).toHaveText("Your turn");
  await expect(headline(ada)).toHaveText("Bo’s turn");
  await expect(log(ada)).toHaveCount(3);
  await expect(log(bo).last()).toContainText("Ada played column 5");
});

test("a connection that dies in silence is noticed, and what was missed is replayed", async ({
  page: ada,
  visitor,
}) => {
  const bo = await visitor();
  await bo.clock.install();
  const sockets: { silent: boolean }[] = [];
  await bo.routeWebSocket(/live$/, (socket) => {
    const state = { silent: false };
    sockets.push(state);
    socket.connectToServer().onMessage((message) => state.silent || socket.send(message));
  });
  await gather(ada, bo);
  await expect(headline(bo)).toHaveText("Ada’s turn");
  for (const socket of sockets) socket.silent = true;
  await drop("3", ada);
  await expect(log(bo)).toHaveCount(0);
  await bo.clock.fastForward(19_000);
  await bo.clock.fastForward(8_000);
  await expect(log(bo)).toHaveText([/Ada played column 3/]);
  await expect(headline(bo)).toHaveText("Your turn");
});

test("an open page picks up a new version of the server", async ({ page, server }) => {
  await openTable(page, "fourinarow", ["me", "me"]);
  await drop("4", page);
  await server.kill();
  await page.route("**/api/v1/room", (route) => route.fulfill({ json: { build: "newer" } }), { times: 1 });
  await Promise.all([page.waitForEvent("load"), server.start()]);
  await expect(log(page)).toHaveCount(1);
});

test("an absent player's seat is lent, taken back, and given to someone else", async ({
  page: ada,
  visitor,
}) => {
  const bo = await visitor();
  await gather(ada, bo);
  await drop("4", ada);
  await bo.goto("");
  await expect(bo.getByRole("link", { name: "Your turn in Four in a Row with Ada" })).toBeVisible();
  await expect(bo).toHaveTitle("● Your turn · Parlor");
  await shoot(bo, "home-calling");

  await expect(ada.locator(".plate").last()).toContainText("away");
  await shoot(ada, "away");
  await button(ada, "Play on without them").click();
  await expectAccessible(ada);
  await shoot(ada, "players");
  await button(ada, "Let the computer play").click();
  await expect(log(ada)).toHaveText([
    /You played/,
    "The computer is standing in for Bo.",
    /^Bo’s stand-in played/,
  ]);

  await bo.goto(ada.url());
  await button(bo, "Take my seat back").click();
  await expect(log(ada).last()).toHaveText("Bo came back to the table.");
  await bo.close();

  const cy = await named(await visitor(), "Cy");
  await cy.goto(ada.url());
  await expect(button(cy, "You are watching")).toBeVisible();
  await button(ada, "Open the seat").click();
  await button(ada, "Open the seat").click();
  await button(cy, "Join").click();
  await ada.keyboard.press("Escape");
  await drop("11", ada, cy);
  await expect(log(ada).last()).toContainText("Cy played column 1");
});

test("a table mixes a shared screen, a friend and a bot, and covers each hand", async ({
  page: ada,
  visitor,
}) => {
  const bo = await visitor();
  await gather(ada, bo, "gofish", ["me", "me", "bot:easy", "open"]);
  const cards = (page: Page) => board(page).locator("button.gf-pile");
  const passes: string[] = [];

  // Round the table, until the phone has come back to Ada.
  while (passes.length < 3) {
    const needed = async (page: Page) =>
      (await page.locator("[data-phase=move], [data-phase=cover]").count()) > 0;
    await expect.poll(async () => (await needed(ada)) || (await needed(bo)), { intervals: [20] }).toBe(true);
    const page = (await needed(ada)) ? ada : bo;
    if ((await settled(page)) === "cover") {
      passes.push(await page.locator(".cover h2").innerText());
      await expect(cards(page)).toHaveCount(0);
      if (passes.length === 2) await expectAccessible(page).then(() => shoot(page, "cover"));
      await expect(button(page, "Show my cards")).toBeFocused();
      await page.keyboard.press("Enter");
      await expect(board(page).locator(":focus")).toBeVisible();
    }
    await cards(page).first().press("Enter");
    await page.keyboard.press("Enter");
  }
  expect(passes).toEqual(["Pass to Ada", expect.not.stringContaining("Ada"), "Pass to Ada"]);
  await expect(
    log(ada)
      .filter({ hasText: /^Bo asked/ })
      .first(),
  ).toBeAttached();
  await expect(log(ada).filter({ hasText: /^You/ })).toHaveCount(0);
});
