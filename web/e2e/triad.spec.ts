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

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const place = (page: Page, name: string) => button(page, new RegExp(`^${name}; `));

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

test("however many rules are in force, each is shown and can be read", async ({ page }) => {
  const rules = "same same-wall plus descension reverse fallen-ace random chaos swap sudden-death";
  const options = Object.fromEntries(rules.split(" ").map((rule) => [rule, true]));
  await openTable(page, "triad", ["me", "bot:easy"], { ...options, trade: "diff", reveal: "three" });
  const strip = board(page).getByRole("list", { name: "Rules" });
  await expect(strip.getByRole("listitem")).toHaveCount(12);
  await shoot(page, "triad-rules");
  await expectFits(page);
  await atEachSize(page, async (size) => {
    await expect(strip, size).toBeInViewport({ ratio: 1 });
    const fontSize = await strip.evaluate((list) => Number.parseFloat(getComputedStyle(list).fontSize));
    expect(fontSize, size).toBeGreaterThanOrEqual(13);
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

test("the tile says what is at stake, and a win brings a card and the next rival", async ({ page }) => {
  await page.goto("");
  await button(page, "Play Triad").click();
  await expect(page.getByText("The winner takes one of the loser’s cards.")).toBeVisible();
  await shoot(page, "triad-first");
  await button(page, "Play for cards").click();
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

  await shoot(page, "triad-won");
  await page.getByRole("link", { name: "Next rival" }).click();
  await expect(page.getByRole("region", { name: "Bramble" })).toContainText("Play for cards");
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
  await expectAccessible(page);
  await shoot(page, "triad-rivals");
});

test("the adviser's deck is dealt, against a rival that is played for nothing", async ({ page }) => {
  await page.request.post("api/v1/players", { data: {} });
  await page.request.post("api/v1/me/kept/triad", { data: { deck: [12, 14, 16, 18, 6] } });
  await page.goto("g/triad/rivals?rival=topsy");
  await expect(button(page, "Play for cards")).toHaveCount(0);
  await expect(button(page, "Use this deck")).toBeVisible({ timeout: 60_000 });
  await shoot(page, "triad-adviser");
  const advised = await page.locator("[data-offer] .triad-row").getAttribute("aria-label");
  await button(page, "Use this deck").click();
  await button(page, "Play for nothing").click();
  await settled(page);
  const dealt = await playable(page).evaluateAll((cards) =>
    cards.map((card) => card.getAttribute("aria-label")),
  );
  expect(dealt.join("; ")).toBe(advised);
  await expect(board(page).getByRole("list", { name: "Rules" })).toHaveText("Reverse");
});

test("giving up names its card before and after, and the rival then holds it", async ({ page }) => {
  await openTable(page, "triad", ["me", "bot:easy"], { rival: "nibs" });
  await settled(page);
  await click(page);
  await settled(page);
  await button(page, "Restart").click();
  await expect(page.getByRole("dialog")).toContainText("You will lose Cinder Newt.");
  await shoot(page, "triad-stake");
  await page.getByRole("dialog").getByRole("button", { name: "Restart" }).click();
  await expect(page.getByText("You gave up, and lost Cinder Newt.")).toBeVisible();
  await expect(
    board(page)
      .getByRole("img", { name: /Cinder Newt/ })
      .or(button(page, /Cinder Newt.*Nibs/)),
  ).toBeVisible();
  await page.goto("g/triad/rivals");
  await expect(page.getByText("Nibs holds 1 card of yours")).toBeVisible();
});

test("the note about stand-ins stays until it is put away", async ({ page }) => {
  for (let tables = 0; tables < 2; tables++) await openTable(page, "triad", ["me", "bot:easy"]);
  await settled(page);
  await click(page);
  await settled(page);
  const note = board(page).getByText(/others stand in/);
  await expect(note).toBeVisible();
  const [words, hand] = await Promise.all([
    note.boundingBox(),
    page.locator(".triad-hand.far").boundingBox(),
  ]);
  expect(hand?.y).toBeGreaterThan((words?.y ?? Number.NaN) + (words?.height ?? 0));
  await shoot(page, "triad-note");
  await button(page, "OK").click();
  await expect(note).toHaveCount(0);
});

test("a card that is added is dealt, in a round that was waiting too", async ({ page }) => {
  const id = await openTable(page, "triad", ["me", "bot:easy"]);
  await page.goto("g/triad/cards");
  await expect(page.getByText("12 of 110 found")).toBeVisible();
  const pictures = await page
    .locator(".triad-level img")
    .evaluateAll((all) => all.map((img) => img.getAttribute("src")));
  expect(new Set(pictures).size).toBe(110);

  await place(page, "Place 2").dblclick();
  await expect(button(page, /; empty$/)).toHaveCount(1);
  await button(page, /^Crumb Thief,/).click();
  await expect(place(page, "Place 2")).toHaveAccessibleName(/Crumb Thief/);
  await place(page, "Place 2").dragTo(place(page, "Place 1"));
  await expect(place(page, "Place 1")).toHaveAccessibleName(/Crumb Thief/);
  await button(page, /^Slowcoach,/).press("Enter");
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await expect(place(page, "Spare")).toHaveAccessibleName(/Slowcoach/);

  await page.getByText("Saved decks").click();
  await page.getByLabel("Name this deck").fill("<b>Mice</b>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "<b>Mice</b>" })).toBeVisible();
  await button(page, "Highest cards").click();
  await expect(place(page, "Place 1")).not.toHaveAccessibleName(/Crumb Thief/);
  await button(page, "Use <b>Mice</b>").click();
  await expect(place(page, "Place 1")).toHaveAccessibleName(/Crumb Thief/);
  await expectAccessible(page);
  await shoot(page, "triad-cards");

  await page.goto(`t/${id}`);
  await settled(page);
  await expect(playable(page).first()).toHaveAccessibleName(/^Crumb Thief,/);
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
  await expect(page.getByText(/second \(red\) hand: The card "A9" needs four ranks/)).toBeVisible();
  await expectAccessible(page);

  await box.fill("a9a9:Storm");
  await box.press("Enter");
  await expect(board(page).getByRole("button", { name: /^A9A9:storm, top A/ })).toBeVisible();
});

test("a round that was never begun does not keep the deck from a rival", async ({ page }) => {
  await openTable(page, "triad", ["me", "bot:medium"]);
  await settled(page);
  const deck = await playable(page).evaluateAll((cards) =>
    cards.map((card) => card.getAttribute("aria-label")),
  );
  await page.goto("g/triad/rivals");
  await button(page, "Play for cards").click();
  await settled(page);
  expect(
    await playable(page).evaluateAll((cards) => cards.map((card) => card.getAttribute("aria-label"))),
  ).toEqual(deck);
  expect(await ownedCards(page)).toBe(12);
});
