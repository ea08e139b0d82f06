import type { Page } from "@playwright/test";
import {
  atEachSize,
  board,
  expect,
  expectAccessible,
  expectFits,
  openTable,
  playOut,
  settled,
  shoot,
  test,
} from "./fixtures";

const playable = (page: Page) => board(page).locator('.triad-held[aria-disabled="false"]');
const freeCells = (page: Page) => board(page).getByRole("button", { name: /; free/ });
const offered = (page: Page) => board(page).getByRole("button", { name: /^Take / });

async function click(page: Page): Promise<void> {
  if ((await offered(page).count()) > 0) return offered(page).first().click();
  await playable(page).first().click();
  await freeCells(page).first().click();
}

async function ownedCards(page: Page): Promise<number> {
  const { cards } = await (await page.request.get("api/v1/me/kept/triad")).json();
  return cards.reduce((sum: number, { owned }: { owned: number }) => sum + owned, 0);
}

/** Plays the strongest move through the API, for as long as cards are being placed. */
async function playWell(page: Page, id: string): Promise<void> {
  const url = `api/v1/tables/${id}`;
  while ((await settled(page)) === "move" && (await offered(page).count()) === 0) {
    const { round, ply } = await (await page.request.get(url)).json();
    const { move, table } = await (await page.request.post(`${url}/hint`, { data: { round, ply } })).json();
    const free = await freeCells(page).count();
    await page.request.post(`${url}/moves`, { data: { round, ply: table.ply, move } });
    await expect(freeCells(page)).not.toHaveCount(free);
  }
}

test("a round is played to its end by clicking, and the trade follows its result", async ({ page }) => {
  const id = await openTable(page, "triad", ["me", "bot:medium"], {
    same: true,
    plus: true,
    elemental: true,
  });
  await settled(page);
  await shoot(page, "triad-start");
  await click(page);
  await settled(page);
  await click(page);
  await settled(page);
  await playable(page).first().click();
  await expectFits(page);
  await expectAccessible(page);
  await shoot(page, "triad-middle");
  await playOut(page, () => click(page));
  await shoot(page, "triad-end");

  const { scores } = await (await page.request.get(`api/v1/tables/${id}`)).json();
  await expect(board(page).getByRole("img", { name: /^Score/ })).toHaveText(scores.join(""));
  expect(await ownedCards(page)).toBe(12 + Math.sign(scores[0] - scores[1]));
});

test("a round is played by keyboard alone, and the focus is never lost", async ({ page }) => {
  await openTable(page, "triad", ["me", "bot:easy"], { hand: 6, trade: "none" });
  await settled(page);
  while ((await playable(page).and(page.locator(":focus")).count()) === 0) await page.keyboard.press("Tab");
  await playOut(page, async () => {
    await expect(playable(page).and(page.locator(":focus"))).toHaveCount(1);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(freeCells(page).first()).toBeFocused();
    await page.keyboard.press("Enter");
  });
  await expect(freeCells(page)).toHaveCount(0);
});

test("a card can be dragged, and a double tap plays it once", async ({ page }) => {
  await openTable(page, "triad", ["me", "me"]);
  await settled(page);
  await playable(page).first().dragTo(freeCells(page).nth(4));
  await expect(board(page).getByRole("button", { name: /^centre; .*owned by/ })).toBeVisible();
  await settled(page);
  await playable(page).first().dblclick();
  await freeCells(page).first().dblclick();
  await settled(page);
  await expect(freeCells(page)).toHaveCount(7);
});

test("the chosen card shows faintly under the mouse or the keyboard", async ({ page }) => {
  await openTable(page, "triad", ["me", "me"]);
  await settled(page);
  const ghosts = board(page).locator(".triad-ghost");
  await playable(page).first().click();
  await expect(ghosts).toHaveCount(0);
  await freeCells(page).nth(4).hover();
  await expect(freeCells(page).nth(4).locator(".triad-ghost")).toBeVisible();
  await page.mouse.move(0, 0);
  await expect(ghosts).toHaveCount(0);
  await playable(page).first().press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(freeCells(page).nth(1).locator(".triad-ghost")).toBeVisible();
  await expect(ghosts).toHaveCount(1);
});

test("however many rules are in force, their line is not cut short", async ({ page }) => {
  const rules = "same same-wall plus descension reverse fallen-ace random chaos swap sudden-death";
  const options = Object.fromEntries(rules.split(" ").map((rule) => [rule, true]));
  await openTable(page, "triad", ["me", "bot:easy"], { ...options, trade: "diff" });
  const line = board(page).locator(".triad-rules");
  await expect(line).toHaveText("Same · +9 rules · Winner takes the margin", { useInnerText: true });
  await shoot(page, "triad-rules");
  await atEachSize(page, async (size) => {
    // Letters overhang their line a little.
    expect(await line.evaluate((p) => p.scrollHeight - p.clientHeight), size).toBeLessThan(5);
  });
});

test("a closed hand shows nothing of its cards", async ({ page }) => {
  await openTable(page, "triad", ["me", "bot:easy"], {
    reveal: "three",
    hand: 6,
    swap: false,
    "sudden-death": true,
    ascension: true,
    "fallen-ace": true,
    order: true,
  });
  await settled(page);
  const hidden = board(page).getByRole("img", { name: "Face-down card" });
  await expect(hidden).toHaveCount(3);
  await expect(hidden.locator("img, b")).toHaveCount(0);
  await expectFits(page);
  await shoot(page, "triad-closed");
});

test("beating a rival wins a card and opens the next rung", async ({ page }) => {
  await page.goto("g/triad/rivals");
  await expect(page.getByText("Beat Nibs first")).toBeVisible();
  await page.getByRole("button", { name: "Challenge: Nibs" }).click();
  await settled(page);
  const id = new URL(page.url()).pathname.split("/").at(-1) ?? "";
  // Perfect play nearly always beats the first rival; after a draw it tries again.
  for (let round = 1; ; round++) {
    await playWell(page, id);
    if ((await offered(page).count()) > 0) break;
    await page.request.post(`api/v1/tables/${id}/rematch`, { data: { round } });
    await expect(freeCells(page).first()).toBeVisible();
  }
  const before = await ownedCards(page);
  await expectAccessible(page);
  await expectFits(page);
  await shoot(page, "triad-pick");
  await offered(page).filter({ hasText: "New" }).first().click();
  expect(await settled(page)).toBe("over");
  expect(await ownedCards(page)).toBe(before + 1);

  await page.goto("g/triad/rivals");
  await expect(page.getByRole("button", { name: "Challenge: Bramble" })).toBeVisible();
  await expectAccessible(page);
  await shoot(page, "triad-rivals");
});

test("the deck builder moves cards in and out, and the deck is dealt", async ({ page }) => {
  await page.goto("g/triad/cards");
  await expect(page.getByText("12 of 110 found")).toBeVisible();
  const pictures = await page
    .locator(".triad-level img")
    .evaluateAll((all) => all.map((img) => img.getAttribute("src")));
  expect(new Set(pictures).size).toBe(110);

  const deck = page.getByRole("button", { name: /^Remove / });
  const spare = page.getByRole("button", { name: /0 in the deck/ }).first();
  const name = (await spare.getAttribute("aria-label"))?.split(",")[0] ?? "";
  await deck.first().click();
  await deck.first().click();
  const saved = page.waitForResponse((reply) => reply.request().postDataJSON()?.deck?.length === 5);
  await page.getByRole("button", { name: new RegExp(`^${name},`) }).click();
  await saved;
  await expect(deck).toHaveCount(5);
  await expectAccessible(page);
  await shoot(page, "triad-cards");

  await openTable(page, "triad", ["me", "bot:easy"], { trade: "none" });
  await settled(page);
  await expect(playable(page).last()).toHaveAccessibleName(new RegExp(`^${name},`));

  await page.goto("g/triad/cards");
  await page.getByRole("button", { name: "Best deck" }).click();
  await expect(deck).toHaveCount(6);
});

test("the analysis board shows a card as it is typed, and solves the position", async ({ page }) => {
  await page.goto("g/triad/analysis");
  await expect(freeCells(page).filter({ hasText: "wins by 2" }).first()).toBeVisible();
  await page.getByRole("button", { name: "Position" }).click();
  const box = page.getByLabel("Red card 1");
  await box.fill("A9");
  const ranks = box.locator("..").locator("[data-rank]");
  await expect(ranks.first()).toHaveAttribute("data-rank", "A");
  await expect(ranks.last()).toHaveAttribute("data-rank", "");
  await box.press("Enter");
  await expect(page.getByText(/card "A9" needs four ranks/)).toBeVisible();
  await expectAccessible(page);

  await box.fill("a9a9:Storm");
  await box.press("Enter");
  await expect(board(page).getByRole("button", { name: /^A9A9:storm, top A/ })).toBeVisible();
});

test("a round that was never begun does not keep the deck from a rival", async ({ page }) => {
  await openTable(page, "triad", ["me", "bot:medium"]);
  await settled(page);
  const deck = await playable(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  await page.goto("g/triad/rivals");
  await page.getByRole("button", { name: "Challenge: Nibs" }).click();
  await settled(page);
  expect(await playable(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel))).toEqual(deck);
  expect(await ownedCards(page)).toBe(12);
});
