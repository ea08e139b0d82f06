import type { Page } from "@playwright/test";
import { expect, expectAccessible, openTable, settled, shoot, test } from "./fixtures";
import { button, drop, headline } from "./fixtures/table";

/** Returns two pupils who share a table, the one to move first. */
async function inTurn(a: Page, b: Page): Promise<[Page, Page]> {
  await expect(a.getByRole("timer")).toBeVisible();
  return (await headline(a).innerText()) === "Your turn" ? [a, b] : [b, a];
}

test("a class plays a tournament, from the code to the podium", async ({ page: teacher, visitor }) => {
  test.slow();
  await teacher.goto("");
  await teacher.getByRole("link", { name: "Classes and clubs" }).click();
  await teacher.getByLabel("Club’s name").fill("Class 4B");
  await button(teacher, "Start the club").click();
  await button(teacher, "Add a class list").click();
  await teacher.getByLabel("Paste one name").fill("1. Ada\n2. Bo\n3. Di");
  await button(teacher, "Add").click();
  const club = teacher.url();
  const wall = await teacher.context().newPage();
  await wall.goto(`${club}/wall`);
  const code = await wall.locator(".club-code").innerText();

  // Ada types the code, Bo follows the QR code on a network with no WebSockets, and Cy is not on the list.
  const [ada, bo, cy] = [await visitor(), await visitor(), await visitor()];
  await ada.goto("join");
  await ada.getByRole("textbox").fill(code.toLowerCase());
  await ada.keyboard.press("Enter");
  await expect(button(ada, "Ada")).toBeVisible();
  await shoot(ada, "club-door");
  await button(ada, "Ada").click();
  await bo.routeWebSocket(/./, (socket) => socket.close());
  await bo.goto(club);
  await button(bo, "Bo").click();
  await cy.goto(club);
  await cy.getByLabel("Your name").fill("Poo");
  await button(cy, "Join").click();
  await button(teacher, "Poo").click();
  await teacher.getByRole("textbox", { name: "Name", exact: true }).fill("Cy");
  await teacher.keyboard.press("Enter");
  await expect(cy.getByText("Hello, Cy!")).toBeVisible();
  await expect(wall.getByRole("listitem")).toHaveText(["Ada", "Bo", "Cy"]);
  await shoot(wall, "club-wall-code");

  // Ada's tablet dies, and the teacher lets her back in on another.
  const adaAgain = await visitor();
  await adaAgain.goto(club);
  await button(adaAgain, "Ada").click();
  await expect(teacher.locator(".knock-number")).toHaveText(
    await adaAgain.locator(".knock-number").innerText(),
  );
  await expectAccessible(teacher);
  await shoot(teacher, "club-organiser");
  await button(teacher, "Let in").click();
  await expect(adaAgain.getByText("Hello, Ada!")).toBeVisible();
  await expect(ada.getByLabel("Your name")).toBeVisible();
  await ada.close();

  await teacher.getByRole("link", { name: "New tournament" }).click();
  await teacher.getByRole("radio", { name: "Four in a Row" }).check({ force: true });
  for (const name of ["Swiss", "2", "120s"])
    await teacher.getByRole("radio", { name, exact: true }).check({ force: true });
  await shoot(teacher, "club-new");
  await button(teacher, "Start").click();

  const pupils = [adaAgain, bo, cy];
  const played = new Set<string>();
  const atNewTable = (): Page[] =>
    pupils.filter((page) => page.url().includes("/t/") && !played.has(page.url()));
  for (const round of [1, 2]) {
    await expect.poll(() => atNewTable().length, { timeout: 15_000 }).toBe(2);
    const [first, second] = await inTurn(...(atNewTable() as [Page, Page]));
    played.add(first.url());
    const resting = pupils.find((page) => page !== first && page !== second) as Page;
    await expect(resting.getByText("you rest this round")).toBeVisible({ timeout: 15_000 });
    await expect(button(first, "Hint")).toBeHidden();
    await drop("1212", first, second);
    await expect(wall.getByText(`Round ${round} of 2`)).toBeVisible();
    await expect(wall.locator(".small-board")).toHaveCount(1);
    if (round === 1) {
      await expectAccessible(wall);
      await shoot(wall, "club-wall-play");
      await shoot(first, "club-table");
      await shoot(resting, "club-waiting");
    }
    await drop("121", first, second);
  }

  await expect(wall.getByRole("list", { name: "Podium" })).toContainText(/point/);
  await shoot(wall, "club-wall-podium");
  for (const pupil of pupils)
    await expect(pupil.getByText("Final standings")).toBeVisible({ timeout: 15_000 });
  await expectAccessible(cy);
  const saved = teacher.waitForEvent("download");
  await button(teacher, "Download (CSV)").click();
  expect((await saved).suggestedFilename()).toBe("standings.csv");

  await teacher.getByRole("link", { name: "All results" }).click();
  await teacher
    .getByRole("button", { name: /Correct the result/ })
    .first()
    .click();
  await button(teacher, "Draw").click();
  await expect(teacher.getByRole("link", { name: /0\.5 – 0\.5/ })).toBeVisible();
  await shoot(teacher, "club-results");
  await teacher.getByRole("link", { name: /1 – 0/ }).click();
  await expect(teacher).toHaveURL(/review\/1/);
});

test("a pupil who is removed in the middle of a round is told so", async ({ page, visitor }) => {
  const [teacher, other] = [await visitor(), await visitor()];
  const post = async (who, path: string, data = {}) =>
    (await who.request.post(`api/v1/${path}`, { data })).json();
  for (const who of [page, teacher, other]) await post(who, "players");
  const { id } = await post(teacher, "clubs", { name: "4B" });
  const { you } = await post(page, `clubs/${id}/join`, { name: "Ada" });
  await post(other, `clubs/${id}/join`, { name: "Bo" });
  await post(teacher, `clubs/${id}/tournaments`, { game: "tictactoe", format: "swiss", rounds: 1 });
  await page.goto(`c/${id}`);
  await expect(page).toHaveURL(/\/t\//);
  await page.waitForResponse(/lobby$/);
  await teacher.request.delete(`api/v1/clubs/${id}/members/${you}`);
  await expect(page.getByText("This device is no longer in the club.").first()).toBeVisible();
  await expect(page.getByRole("button", { name: "Play Memory" })).toBeVisible();
});

test("deleting one's data warns of the clubs that go with it, and of no other", async ({ page, visitor }) => {
  const colleague = await visitor();
  const post = async (who: Page, path: string, data = {}) =>
    (await who.request.post(`api/v1/${path}`, { data })).json();
  for (const who of [page, colleague]) await post(who, "players");
  await post(page, "clubs", { name: "4B" });
  const shared = await post(page, "clubs", { name: "Chess" });
  const { secret } = await post(page, `clubs/${shared.id}/invitation`);
  await post(colleague, `clubs/${shared.id}/organisers`, { secret });
  const joined = await post(colleague, "clubs", { name: "Staff" });
  await post(page, `clubs/${joined.id}/join`, { name: "Ada" });
  await page.goto("settings");
  await button(page, "Delete my data").click();
  await expect(page.getByRole("dialog")).toContainText("Nobody else organises 4B, so that club is deleted");
});

test("a racer who finishes is not called the winner, at the table or in its review", async ({ page }) => {
  const post = async (path: string, data = {}) =>
    (await page.request.post(`api/v1/${path}`, { data })).json();
  await post("players");
  const { id } = await post("clubs", { name: "4B" });
  await post(`clubs/${id}/join`, { name: "Ada" });
  const options = { mode: "custom", match: 2, faces: 3, seconds: 0, swaps: false };
  const race = await post(`clubs/${id}/tournaments`, { game: "memory", format: "race", options });
  const read = async (path: string) => (await page.request.get(`api/v1/${path}`)).json();
  await expect.poll(async () => (await read(`tournaments/${race.id}`)).table).toBeTruthy();
  const { table } = await read(`tournaments/${race.id}`);
  for (
    let now = await read(`tables/${table}`);
    now.status === "playing";
    now = await read(`tables/${table}`)
  ) {
    const move = now.legal[Math.floor(Math.random() * now.legal.length)];
    await post(`tables/${table}/moves`, { round: 1, ply: now.ply, move });
  }
  await page.goto(`t/${table}`);
  await expect(headline(page)).toHaveText("You finished!");
  await page.goto(`t/${table}/review/1`);
  await expect(page.getByText("Memory · tournament")).toBeVisible();
  await page.locator("[data-phase=reviewed]").waitFor({ state: "attached" });
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("heading", { name: "You finished!" })).toBeVisible();
});

test("the move clock warns, and running out loses", async ({ page }) => {
  const id = await openTable(page, "fourinarow", ["me", "bot:easy"]);
  await settled(page);
  const data = { game: "fourinarow", seats: ["me", "bot:easy"], clock: { moveSeconds: 4 } };
  await page.request.put(`api/v1/tables/${id}`, { data });
  await expect(page.getByRole("timer")).toHaveAttribute("data-state", "warning");
  await expect(page.locator(".status")).toContainText("You ran out of time.");
});
