// No tap costs more than it says, and no move is lost on its way.
import type { Page } from "@playwright/test";
import { board, expect, expectAccessible, openTable, settled, shoot, test } from "./fixtures";
import { button, column, drop, headline, log, menu } from "./fixtures/table";

const dialog = (page: Page) => page.getByRole("dialog");

test("Restart and a change of game ask first, but only when there is play to lose", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "me"]);
  const first = await headline(page).innerText();
  await button(page, "Restart").click();
  await expect(headline(page)).not.toHaveText(first);

  await drop("4", page);
  await button(page, "Restart").click();
  await expect(dialog(page)).toContainText("This round will be thrown away.");
  await expect(button(page, "Keep playing")).toBeFocused();
  await expectAccessible(page);
  await shoot(page, "ask-restart");
  await button(page, "Keep playing").click();

  await menu(page, "Change game, level or seats");
  await button(page, "Start a new round").click();
  await button(page, "Keep playing").click();
  await page.getByRole("link", { name: "Back" }).click();
  await expect(log(page)).toHaveCount(1);

  await menu(page, "Change game, level or seats");
  await button(page, "Start a new round").click();
  await button(page, "Restart").click();
  await expect(page.locator("[data-phase=move]")).toBeVisible();
  await expect(log(page)).toHaveCount(0);
});

test("a round for keeps says that giving it up is a loss, once a card is down", async ({ page }) => {
  const id = await openTable(page, "triad", ["me", "bot:easy"]);
  const table = async () => (await page.request.get(`api/v1/tables/${id}`)).json();
  await menu(page, "Leave this table");
  await expect(dialog(page)).not.toContainText("loss");
  await button(page, "Keep playing").click();

  const { round, ply, legal } = await table();
  await page.request.post(`api/v1/tables/${id}/moves`, { data: { round, ply, move: legal[0] } });
  await expect(log(page).filter({ hasText: /^You/ }).nth(1)).toBeAttached();
  for (const ask of [
    () => button(page, "Restart").click(),
    () => menu(page, "Resign"),
    () => menu(page, "Leave this table"),
  ]) {
    await ask();
    await expect(dialog(page)).toContainText(/will count as a loss\. .+\./);
    await shoot(page, "ask-stake");
    await button(page, "Keep playing").click();
  }
  expect((await table()).status).toBe("playing");
});

test("a hint that would bar a best time asks first, once", async ({ page }) => {
  await openTable(page, "memory", ["me"]);
  await expect(board(page).getByRole("button").first()).toBeEnabled();
  await expect(button(page, "Hint")).toBeDisabled();
  await board(page).getByRole("button").first().click();
  await button(page, "Hint").click();
  await expect(dialog(page)).toContainText("best time");
  await dialog(page).getByRole("button", { name: "Hint" }).click();
  const hints = log(page).filter({ hasText: "You took a hint." });
  await expect(hints).toHaveCount(1);
  await settled(page);
  await button(page, "Hint").click();
  await expect(hints).toHaveCount(2);
});

test.describe("at the speed that players have", () => {
  test.use({ speed: "fast" });

  /** Taps the middle of a button, and again 400 ms later by the page's clock, once `changed` has happened. */
  async function tapTwice(page: Page, name: string, changed: () => Promise<void>): Promise<void> {
    await button(page, name).click({ trial: true });
    const { x = 0, y = 0, width = 0, height = 0 } = (await button(page, name).boundingBox()) ?? {};
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await page.mouse.click(x + width / 2, y + height / 2);
    await changed();
    await page.clock.runFor(400);
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.clock.resume();
  }

  test("a second tap does not land on whatever replaced its button", async ({ page }) => {
    await page.clock.install();
    await openTable(page, "fourinarow", ["me", "me"]);
    await drop("41", page);
    await tapTwice(page, "Restart", () => expect(dialog(page)).toBeVisible());
    await button(page, "Keep playing").press("Enter");
    await expect(log(page)).toHaveCount(2);

    await drop("52637", page);
    await tapTwice(page, "Play again", () => expect(button(page, "Hint")).toBeVisible());
    await drop("1", page);
    await expect(log(page)).toHaveText([/played column 1/]);
  });
});

test("a move that is not sent says so, and outlasts leaving and reloading", async ({ page }) => {
  let cut = false;
  await page.routeWebSocket(/live$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => cut || server.send(message));
  });
  await page.route("**/moves", (route) => (cut ? route.abort() : route.continue()));
  const id = await openTable(page, "fourinarow", ["me", "me"]);
  const ply = async () => (await (await page.request.get(`api/v1/tables/${id}`)).json()).ply;
  await settled(page);

  cut = true;
  await column(page, 4).click();
  await expect(headline(page)).toHaveText("Not sent yet");
  await shoot(page, "unsent");
  await page.reload();
  await expect(board(page).locator(".fir-disc")).toHaveCount(1);
  await expect(headline(page)).toHaveText("Not sent yet");
  await page.route("**/me/tables", (route) => (cut ? route.abort() : route.continue()));
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".home").getByRole("status")).toContainText("This device keeps your move");
  expect(await ply()).toBe(0);

  cut = false;
  await page.reload();
  await expect.poll(ply).toBe(1);
  await page.goto(`t/${id}`);
  await expect(log(page)).toHaveText([/played column 4/]);
  expect(await page.evaluate(() => localStorage["parlor.unsent"])).toBe("{}");
});

test("a cut network stops a clock, and takes no taps that it could not show", async ({ page }) => {
  await page.clock.install();
  const attended = page.waitForResponse("**/attend");
  await openTable(page, "memory", ["me"]);
  await attended;
  await page.route(/attend$|pause$/, (route) => route.abort());
  await page.clock.fastForward(2000);
  await expect(page.locator(".status")).toContainText("The clock waits until you are back.");
  await expect(board(page).getByRole("button").first()).toBeDisabled();
  await page.unrouteAll();
  await page.clock.fastForward(2000);
  await expect(board(page).getByRole("button").first()).toBeEnabled();
});

test("Back closes a sheet, leaves a game's page for the table, and never does nothing", async ({ page }) => {
  await page.goto("");
  await button(page, "Play Memory").click();
  await button(page, "Menu").click();
  await expect(dialog(page)).toBeVisible();
  const table = page.url();
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expect(board(page)).toBeVisible();

  await menu(page, "Best times");
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page).toHaveURL(table);

  await menu(page, "Change game, level or seats");
  await page.getByRole("radio", { name: "Tic-tac-toe" }).click();
  await expect(page.getByRole("radio", { name: "15×15" }).last()).toBeVisible();
  await button(page, "Start a new round").click();
  await expect(board(page).getByRole("button")).toHaveCount(9);
  await page.goBack();
  await expect(button(page, "Play Memory")).toBeVisible();
});

test("an arrow key finds the board from anywhere on the page", async ({ page }) => {
  await openTable(page, "tictactoe", ["me", "me"]);
  await settled(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(log(page)).toHaveCount(1);
});
