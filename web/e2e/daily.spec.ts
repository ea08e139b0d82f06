// A family that plays one move a day.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, openTable, shoot, test } from "./fixtures";
import { button, drop, headline, named } from "./fixtures/table";

/** Opens Ada's table of Four in a Row, and seats a second player at it. */
async function seatTwo(ada: Page, other: Page, name = "Bo") {
  const id = await openTable(await named(ada, "Ada"), "fourinarow", ["me", "open"]);
  const bo = await named(other, name);
  await bo.request.post(`api/v1/tables/${id}/join`);
  return { id, bo };
}

test("Home shows the board where it is your turn, with a badge and the reaction that waited", async ({
  page: ada,
  visitor,
}) => {
  const { id, bo } = await seatTwo(ada, await visitor());
  await drop("4", ada);
  await button(ada, "React").click();
  await button(ada, "Love it").click();
  await expect(ada.getByAltText("Ada: Love it")).toBeVisible();

  await bo.addInitScript(() => {
    navigator.setAppBadge = async (count) => void Object.assign(window, { badge: count });
  });
  const badge = () => bo.evaluate("window.badge");
  await bo.goto("");
  const turn = bo.getByRole("link", { name: "Your turn in Four in a Row with Ada Ada: Love it" });
  await expect(turn.locator(".fir-disc")).toHaveCount(1);
  await expect.poll(badge).toBe(1);
  await expectAccessible(bo);

  await turn.click();
  await expect(bo.getByAltText("Ada: Love it")).toBeVisible();
  await drop("4", bo);
  await expect(headline(bo)).toHaveText("Ada’s turn");
  await expect.poll(badge).toBe(0);
  await expect
    .poll(async () => (await (await bo.request.get(`api/v1/tables/${id}`)).json()).reactions)
    .toBeUndefined();
});

test("every game draws its small board, with no hand on show and no move made", async ({ page, visitor }) => {
  await named(page, "Ada");
  const bo = await named(await visitor(), "Bo");
  const { games } = await (await page.request.get("api/v1/games")).json();
  for (const { id: game } of games) {
    const { id } = await (
      await page.request.post("api/v1/tables", { data: { game, seats: ["me", "open"] } })
    ).json();
    await bo.request.post(`api/v1/tables/${id}/join`);
  }
  await page.goto("");
  await expect(page.locator(".small-board > div")).toHaveCount(games.length);
  await expect(page.locator("button.gf-pile")).toHaveCount(0);
  await shoot(page, "turns");
  const { tables } = await (await page.request.get("api/v1/me/tables")).json();
  expect(tables.filter(({ ply }) => ply > 0)).toEqual([]);
});

test("a finished table is put away with its result, and brought back", async ({ page }) => {
  const id = await openTable(page, "fourinarow", ["me", "bot:easy"]);
  await drop("4", page);
  await page.request.post(`api/v1/tables/${id}/resign`, { data: { round: 1 } });
  await page.goto("");
  const row = page.locator(".home-tables").getByRole("link");
  await button(page, "Put this table away: Four in a Row").click();
  await expect(row).toHaveCount(0);
  await page.reload();
  await page.getByText("1 table put away").click();
  await expect(row).toContainText("You lost");
  await row.scrollIntoViewIfNeeded();
  await shoot(page, "put-away");
  await button(page, "Bring this table back: Four in a Row").click();
  await expect(page.getByText("1 table put away")).toHaveCount(0);
  await expect(row).toBeVisible();
});

test("the room can be installed from any of its pages", async ({ page, context, server }) => {
  await page.goto("g/memory");
  const { url, errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const { start_url, icons } = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(new URL(start_url, url).href).toBe(server.url);
  const icon = await page.request.get(new URL(icons[1].src, url).href);
  expect(icon.headers()["content-type"]).toBe("image/png");
});

test("whoever asked for another round can invite someone else once the other has gone", async ({
  page: ada,
  visitor,
}) => {
  const { id, bo } = await seatTwo(ada, await visitor());
  await bo.request.post(`api/v1/tables/${id}/resign`, { data: { round: 1 } });
  await button(ada, "Play again").click();
  await expect(ada.locator(".status p")).toHaveText("Waiting for Bo");
  await bo.request.delete("api/v1/me");
  await expect(ada.locator(".status p")).toHaveText("Waiting for 1 more player");
  await button(ada, "Invite").click();
  const cy = await named(await visitor(), "Cy");
  await cy.goto(await ada.getByRole("textbox", { name: "Link" }).inputValue());
  await button(cy, "Join").click();
  await button(cy, "Play again").click();
  await expect(headline(cy)).toHaveText(/turn$/);
});

test("an open page's log forgets a name that is changed or deleted", async ({ page: ada, visitor }) => {
  const { id, bo } = await seatTwo(ada, await visitor(), "Rude Bo");
  await bo.request.post(`api/v1/tables/${id}/resign`, { data: { round: 1 } });
  await expect(ada.locator(".status p")).toHaveText("Rude Bo resigned.");
  await bo.request.patch("api/v1/me", { data: { name: "Bo" } });
  await expect(ada.locator(".status p")).toHaveText("Bo resigned.");
  await bo.request.delete("api/v1/me");
  await expect(ada.locator(".status p")).toHaveText("A former player resigned.");
});
