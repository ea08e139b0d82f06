import { readFile } from "node:fs/promises";
import { expect, expectAccessible, openTable, settled, shoot, test } from "./fixtures";
import { Server } from "./fixtures/server";
import { button, drop, headline, log, menu } from "./fixtures/table";

test("a tile starts a game, and later leads back to it and its tally", async ({ page }) => {
  await page.goto("");
  await button(page, "Play Four in a Row").dblclick();
  await drop("4", page);
  await settled(page);
  const table = page.url();

  await button(page, "Hint").click();
  await expect(page.locator(".status[data-tone=hint]")).toContainText(/column \d/);
  await shoot(page, "hint");
  await button(page, "Undo").click();
  await expect(log(page).last()).toHaveText("You took a move back.");
  await drop("1", page);
  await menu(page, "Resign");
  await button(page, "Resign").click();
  await expect(headline(page)).toContainText("wins!");

  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".home-tables li")).toHaveText([/Four in a Row.*with .*\(Medium\)You lost/]);
  await expectAccessible(page);
  await shoot(page, "home");
  await button(page, "Play Four in a Row").click();
  await expect(headline(page)).toHaveText("Your turn");
  await expect(page.getByText("0 won, 1 lost, 0 drawn")).toBeVisible();
  expect(page.url()).toBe(table);
});

test("the form sets up the seats and options that were chosen", async ({ page }) => {
  await page.goto("g/memory");
  await page.getByRole("radio", { name: "Computer" }).check();
  await button(page, "Add a player").click();
  await page.getByLabel("Seat 3", { exact: true }).selectOption("me");
  await page.getByRole("radio", { name: "Hard" }).first().check();
  await page.getByText("More options").click();
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByRole("spinbutton").nth(1).fill("999");
  await page.getByRole("spinbutton").nth(1).blur();
  await expectAccessible(page);
  await shoot(page, "setup");
  await button(page, "Play").click();
  await settled(page);

  const table = await (await page.request.get(page.url().replace("/t/", "/api/v1/tables/"))).json();
  expect(table.seats).toMatchObject([{ kind: "player" }, { kind: "bot", bot: "hard" }, { kind: "guest" }]);
  expect(table.options).toMatchObject({ mode: "custom", faces: 30 });
  await shoot(page, "three-seats");
});

test("a refused set-up says why and keeps the form", async ({ page }) => {
  await page.goto("g/tictactoe");
  await page.getByText("More options").click();
  await page.getByRole("spinbutton", { name: "In a row to win" }).fill("5");
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("5");
  await expect(page.getByRole("spinbutton", { name: "In a row to win" })).toHaveValue("5");
  await shoot(page, "setup-refused");
});

test("a player is renamed, moved to another device, exported and deleted", async ({ page, visitor }) => {
  const name = "<b>Zoë</b> 李";
  await openTable(page, "fourinarow", ["me", "bot:easy"]);
  await page.goto("settings");
  await page.getByRole("radio", { name: "Evening" }).check();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("radio", { name: "Auto" }).check();
  await expectAccessible(page);
  await shoot(page, "settings");

  await button(page, "Change").click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.getByRole("radio", { name: "Owl" }).check();
  await expectAccessible(page);
  await shoot(page, "profile");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name })).toBeVisible();

  await button(page, "Use another device").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await expectAccessible(page);
  await shoot(page, "transfer");
  await page.keyboard.press("Escape");
  await expect(button(page, "Use another device")).toBeFocused();
  const other = await visitor();
  await other.goto(link);
  await button(other, "Yes, that’s me").click();
  await expect(other.locator(".home-me")).toHaveText(name);
  await expect(other.locator(".home-tables li")).toHaveCount(1);
  await other.goto(link);
  await button(other, "Yes, that’s me").click();
  await expect(other.getByRole("alert")).toContainText("has been used");
  await expectAccessible(other);
  await shoot(other, "claim");

  const download = page.waitForEvent("download");
  await button(page, "Download my data").click();
  const data = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(data).toMatchObject({ player: { name, avatar: "owl" }, tables: [{}] });

  await button(page, "Delete my data").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete my data" }).click();
  await expect(page.locator(".home-me")).toHaveText(/^\w+ \w+$/);
  await expect(page.locator(".home-tables")).toHaveCount(0);
});

test("an address that leads nowhere says so", async ({ page }) => {
  for (const path of ["nowhere", "g/chess", "g/gofish/constructor", "t/nosuchtable"]) {
    await page.goto(path);
    await expect(page.getByRole("heading"), path).toHaveText("Nothing here");
  }
  await expectAccessible(page);
  await shoot(page, "missing");
  await page.getByRole("link", { name: "Pick a game" }).click();
  await page.getByRole("link", { name: "Credits" }).click();
  await expect(page.getByRole("heading", { name: "Credits" })).toBeFocused();
  await expectAccessible(page);
  await shoot(page, "credits");
});

test("a server that does not answer, and a page that breaks, each get a way out", async ({ browser }) => {
  // A browser of its own, since the usual one fails a test at the first script error.
  const page = await (await browser.newContext()).newPage();
  await page.route("**/api/v1/games", (route) => route.abort(), { times: 1 });
  await page.goto("g/fourinarow");
  await expect(page.getByRole("heading")).toHaveText("Parlor is out of reach");
  await expectAccessible(page);
  await shoot(page, "unreachable");

  let garbling = true;
  await page.routeWebSocket(/live$/, (socket) => {
    socket
      .connectToServer()
      .onMessage((text) => socket.send(garbling ? String(text).replace('"view":', '"lost":') : text));
  });
  await button(page, "Try again").click();
  await button(page, "Play").click();
  await expect(page.getByRole("heading")).toHaveText("Something went wrong on this page");
  garbling = false;
  await button(page, "Reload").click();
  await expect(headline(page)).toHaveText("Your turn");
  await page.context().close();
});

test("a room under a path asks for its password, and then plays", async ({ page }) => {
  const server = new Server();
  await server.start(); // to find a port
  await server.kill();
  await server.start("--password", "open sesame", "--public-url", `${server.url}games/`);
  try {
    await page.goto(`${server.url}games/g/fourinarow`);
    await page.getByLabel("Password").fill("guess");
    await button(page, "Come in").click();
    await expect(page.getByRole("alert")).toContainText("not the room’s password");
    await expectAccessible(page);
    await shoot(page, "door");
    await page.getByLabel("Password").fill("open sesame");
    await button(page, "Come in").click();
    await button(page, "Play").click();
    await drop("4", page);
    await expect(log(page)).toHaveCount(2);
    await expect(page).toHaveURL(/\/games\/t\/\w+/);
  } finally {
    await server.remove();
  }
});

test("each row of Home tells its table from the others, with the player's turn first", async ({ page }) => {
  await openTable(page, "tictactoe", ["me", "bot:hard"], { width: 15, height: 15, line: 5 });
  await openTable(page, "fourinarow", ["me", "open"]);
  const id = await openTable(page, "tictactoe", ["me", "bot:easy"]);
  await page.request.post(`api/v1/tables/${id}/resign`, { data: { round: 1 } });
  await page.goto("");
  await expect(page.locator(".home-tables li")).toHaveText([
    /Tic-tac-toe 15×15.*\(Hard\)Your turn/,
    /Four in a Row.*with a friendWaiting/,
    /Tic-tac-toe.*\(Easy\)You lost/,
  ]);
  await shoot(page, "rows");
});

test("a picture changes a made-up name, and never a typed one", async ({ page }) => {
  await page.goto("settings");
  const name = page.getByRole("textbox", { name: "Name" });
  await button(page, "Change").click();
  await page.getByRole("radio", { name: "Fox" }).check();
  await expect(name).toHaveValue(/^\w+ Fox$/);
  await name.fill("Megan Fox");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "Megan Fox" })).toBeVisible();
  await button(page, "Change").click();
  await page.getByRole("radio", { name: "Owl" }).check();
  await expect(name).toHaveValue("Megan Fox");
  await name.fill("Brave Owl");
  await page.getByRole("radio", { name: "Cat" }).check();
  await expect(name).toHaveValue("Brave Owl");
});

test("a link for another device outlasts its dialog, and can be pasted there", async ({ page, visitor }) => {
  const link = page.getByRole("textbox", { name: "Link" });
  await page.goto("settings");
  await button(page, "Use another device").click();
  const first = await link.inputValue();
  await button(page, "Make a new link").click();
  await expect(link).not.toHaveValue(first);
  const sent = await link.inputValue();
  await page.goto("settings");
  await button(page, "Use another device").click();
  await expect(link).toHaveValue(sent);

  const other = await visitor();
  await other.goto("settings");
  await button(other, "I have a link").click();
  await other.getByRole("textbox").fill(sent.slice(0, -3));
  await button(other, "Continue").click();
  await expect(other.getByRole("alert")).toContainText("Copy the whole link");
  await other.getByRole("textbox").fill(` Here it is: <${sent}>. `);
  await button(other, "Continue").click();
  await button(other, "Yes, that’s me").click();
  await expect(other.locator(".home-me")).toHaveText(await page.locator(".identity h2").innerText());
});
