import type { Page } from "@playwright/test";
import { layOut } from "../src/games/gofish/layout";
import type { GofishEvent } from "../src/link/api.gen";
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
  sizes,
  test,
} from "./fixtures";
import { findClipping } from "./fixtures/reading";

const piles = (page: Page) => board(page).locator("button.gf-pile");
const rivals = (page: Page) => board(page).locator('.gf-rival[aria-disabled="false"]');

/** Asks by clicking, for a different rank and of a different seat as `turn` goes up. */
async function ask(page: Page, turn: number): Promise<void> {
  const picked = board(page).locator(".gf-pile[aria-pressed=true]");
  await piles(page)
    .nth(turn % (await piles(page).count()))
    .click();
  await picked.waitFor();
  await rivals(page)
    .nth(Math.floor(turn / 3) % (await rivals(page).count()))
    .click();
  await picked.waitFor({ state: "detached" });
}

/** Counts the asks of seat 0 in the table's record. */
async function asksMade(page: Page, id: string): Promise<number> {
  const { events } = await (await page.request.get(`api/v1/tables/${id}`)).json();
  return events.filter(({ data }: { data?: GofishEvent }) => data?.type === "ask" && data.seat === 0).length;
}

const children = { book: 2, pictures: true, spoken: true };

/** Gives the page a voice that notes in `spoken` each sentence, after the event that it was said in. */
async function lendVoice(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const spoken: string[] = [];
    const speak = ({ text }: { text: string }) => spoken.push(`${window.event?.type}: ${text}`);
    Object.assign(speechSynthesis, { speak, getVoices: () => [{ localService: true, lang: "en-GB" }] });
    Object.assign(window, {
      spoken,
      SpeechSynthesisUtterance: class {
        constructor(readonly text: string) {}
      },
    });
  });
}

async function booksDown(page: Page): Promise<number> {
  return board(page).locator(".gf-shelf > *").count();
}

/** Checks at each size that no card hides the player's name, and that no fan leaves the board. */
async function expectNothingCovered(page: Page): Promise<void> {
  const edges = (selector: string, side: "top" | "right" | "bottom") =>
    page.locator(selector).evaluateAll((all, side) => all.map((e) => e.getBoundingClientRect()[side]), side);
  await atEachSize(page, async (size) => {
    const [name = 0] = await edges(".gf-host .gf-name", "bottom");
    const [right = 0] = await edges(".stage", "right");
    expect(Math.min(...(await edges(".gf-pile", "top"))), size).toBeGreaterThanOrEqual(name);
    expect(Math.max(...(await edges(".gf-fan .gf-heap", "right"))), size).toBeLessThanOrEqual(right);
  });
}

test("a round is played to its end by clicking", async ({ page }) => {
  await openTable(page, "gofish", ["me", "bot:hard", "bot:medium", "bot:medium"]);
  await settled(page);
  await expect(piles(page).locator(".gf-card")).toHaveCount(5);
  await shoot(page, "gofish-start");
  await expectNothingCovered(page);
  let turn = 0;
  await playOut(page, () => ask(page, turn++));
  expect(await booksDown(page)).toBe(13);
  await expect(board(page).locator('[data-won="true"]').first()).toBeVisible();
  await expect(page.locator(".status p")).toHaveText(/^Final score: \d+(–\d+){3}$/);
  await shoot(page, "gofish-end");
});

test("in a review the stock has a label, and no mark covers it", async ({ page }) => {
  // An ask is marked on the far bank only if it is made of a seat there, so this deals until the first one is.
  let id = "";
  for (let asked = 1; asked !== 2; ) {
    id = await openTable(page, "gofish", ["bot:medium", "me", "bot:easy"]);
    await settled(page);
    const { events } = await (await page.request.get(`api/v1/tables/${id}`)).json();
    asked = events.find(({ data }: { data?: GofishEvent }) => data?.type === "ask").data.other;
  }
  await page.request.post(`api/v1/tables/${id}/resign`, { data: { round: 1 } });
  await page.goto(`t/${id}/review/1?move=1`);
  await page.getByRole("button", { name: "What it knew" }).click();
  await page.getByRole("button", { name: "Show every card" }).first().click();
  await expect(board(page).getByText("The pond, next card first")).toBeVisible();
  await board(page).locator(".gf-tags > span").first().waitFor();
  await shoot(page, "gofish-review");
  await atEachSize(page, async (size) => {
    const boxes = (selector: string) =>
      page.locator(selector).evaluateAll((all) => all.map((e) => e.getBoundingClientRect()));
    const [stock] = await boxes(".gf-deck");
    for (const { bottom } of await boxes(".gf-tags > span"))
      expect(bottom, size).toBeLessThanOrEqual(stock?.top ?? 0);
  });
});

test("six seats on the smallest phone say in full why someone is not playing", async ({ page, visitor }) => {
  await page.setViewportSize(sizes.small);
  const id = await openTable(page, "gofish", ["me", "open", "open", "open", "bot:easy", "open"]);
  const post = async ({ request }: Page, path: string, data = {}) =>
    expect(await request.post(`api/v1/${path}`, { data })).toBeOK();
  const sitDown = async (name: string) => {
    const player = await visitor();
    await post(player, "players", { name });
    await post(player, `tables/${id}/join`);
    return player;
  };
  const [al, , cy, di] = [await sitDown("Al"), await sitDown("Bo"), await sitDown("Cy"), await sitDown("Di")];
  await post(al, `tables/${id}/resign`, { round: 1 });
  await post(di, `tables/${id}/leave`);
  await sitDown("Ed");
  await post(cy, `tables/${id}/leave`);
  await post(page, `tables/${id}/seats/2/lend`);
  for (const language of ["en", "de", "es", "fr", "ja"]) {
    await page.evaluate((code) => localStorage.setItem("parlor.language", code), language);
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    const notes = page.locator(".gf-rival .gf-absence");
    await expect(notes).toHaveCount(4);
    const words = (await notes.allTextContents()).join(" ");
    const faults = await page.evaluate(findClipping);
    expect(faults.filter((fault) => words.includes(fault.replace(/^.*?: /, "")))).toEqual([]);
  }
});

test("however many marks a seat has in a review, each is whole and under that seat", async ({ page }) => {
  await page.setViewportSize(sizes.small);
  const id = await openTable(page, "gofish", ["bot:hard", "me", ...Array(4).fill("bot:easy")]);
  await settled(page);
  await page.request.post(`api/v1/tables/${id}/resign`, { data: { round: 1 } });
  // A deal seldom gives so much away.
  const marks = ["2@1", "3@1", "4@1", "5@4", "6@4", "7@5", "8@5", "9@5", "J@5"];
  await page.route(/api.*\/review/, async (route) => {
    const json = await (await route.fetch()).json();
    for (const { knew } of json.moves) if (knew) knew.marks = marks.map((at) => ({ at, kind: "known" }));
    await route.fulfill({ json });
  });
  await page.goto(`t/${id}/review/1?move=1`);
  await page.getByRole("button", { name: "What it knew" }).click();
  await expect(board(page).locator(".gf-tags > span")).toHaveCount(marks.length + 1);
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .querySelector(".gf-rivals")
        ?.getAnimations({ subtree: true })
        .map((a) => a.finished) ?? [],
    ),
  );
  await shoot(page, "gofish-marks");
  const faults = await page.locator(".gf-rival").evaluateAll((seats) =>
    seats.flatMap((seat) => {
      const { left, right } = seat.getBoundingClientRect();
      const ring = 3;
      return [...seat.querySelectorAll(".gf-tags .gf-tile")]
        .map((tile) => tile.getBoundingClientRect())
        .filter((box) => box.left - ring < left || box.right + ring > right);
    }),
  );
  expect(faults).toEqual([]);
});

test("twenty cards of ten ranks are each a finger wide on the smallest phone", async ({ page }) => {
  await page.setViewportSize(sizes.small);
  await openTable(page, "gofish", ["me", "bot:easy"]);
  const { width = 0, height = 0 } = (await board(page).locator(".gf-hand").boundingBox()) ?? {};
  expect(layOut(Array(10).fill(2), width, height).card).toBeGreaterThanOrEqual(44);
});

test("picture pairs are played to the end by keyboard alone", async ({ page }) => {
  await lendVoice(page);
  await openTable(page, "gofish", ["me", "bot:medium", "bot:medium"], children);
  await settled(page);
  await expect(piles(page).first().locator("image")).toBeVisible();
  await shoot(page, "gofish-children");
  while (!(await page.evaluate(() => document.activeElement?.matches(".gf-pile"))))
    await page.keyboard.press("Tab");

  await page.keyboard.press("Enter");
  await expect(rivals(page).first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(board(page).getByRole("button", { pressed: true })).toHaveCount(0);

  let turn = 0;
  await playOut(page, async () => {
    await expect(board(page).locator("button.gf-pile:focus")).toHaveCount(1);
    await page.keyboard.press(turn++ % 2 ? "Home" : "End");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
  });
  expect(await booksDown(page)).toBe(26);
  await expect
    .poll(() => page.evaluate("spoken.at(-1)"))
    .toContain(await page.locator(".status h2").innerText());
});

test("six seats fit every screen, and a double tap asks once", async ({ page }) => {
  const id = await openTable(page, "gofish", ["me", ...Array(5).fill("bot:easy")], { deal: 7 });
  await settled(page);
  await piles(page).first().dblclick();
  await expect(piles(page).first()).toHaveAttribute("aria-pressed", "true");
  await expectFits(page);
  await expectAccessible(page);
  await shoot(page, "gofish-six");
  await expectNothingCovered(page);

  await rivals(page).first().dblclick();
  await settled(page);
  expect(await asksMade(page, id)).toBe(1);
});

test.describe("at a pace that can be seen", () => {
  test.use({ speed: "fast" });

  test("a card and a face that are tapped within one frame ask once", async ({ page }) => {
    const id = await openTable(page, "gofish", ["me", "bot:easy"]);
    await settled(page);
    await page.evaluate(() => {
      for (const selector of ["button.gf-pile", ".gf-rival", ".gf-rival"])
        document.querySelector(selector)?.dispatchEvent(new MouseEvent("click", { detail: 1 }));
    });
    await page.locator("[data-phase=busy]").waitFor();
    await settled(page);
    expect(await asksMade(page, id)).toBe(1);
  });

  test("for children, a tapped picture is named within the tap, and the ask is spoken", async ({ page }) => {
    await lendVoice(page);
    await openTable(page, "gofish", ["me", "bot:easy"], children);
    await settled(page);
    await page.evaluate("spoken.length = 0");
    await ask(page, 0);
    await expect
      .poll(() => page.evaluate("spoken.slice(0, 2)"))
      .toEqual([expect.stringMatching(/^click: \w+$/), expect.stringMatching(/: \w+, any \w+\?$/)]);
  });

  test("on one screen a child sees their draw before the cover, and hears a pair, the handover and the turn", async ({
    page,
  }) => {
    await lendVoice(page);
    await openTable(page, "gofish", ["me", "me"], { ...children, deal: 7 });
    const heard = () => page.evaluate<string>("spoken.join('\\n')");
    // Notes each hand that is face up while "Go fish!" is on show.
    await page.evaluate(() => {
      const hands: number[] = [];
      Object.assign(window, { hands });
      new MutationObserver(() => {
        if (
          document.querySelector(".gf-talk")?.textContent?.includes("Go fish!") &&
          !document.querySelector(".cover")
        )
          hands.push(document.querySelectorAll("button.gf-pile .gf-card").length);
      }).observe(document.body, { childList: true, subtree: true });
    });
    const drewOne = () =>
      page.evaluate<boolean>("hands.some((count, i) => count > 1 && count === hands[i - 1] + 1)");
    for (let turn = 0; !/ has two \w+!/.test(await heard()) || !(await drewOne()); turn++) {
      if ((await settled(page)) === "cover") await page.locator(".cover button").click();
      else await ask(page, turn);
      expect(await settled(page)).not.toBe("over");
    }
    expect(await heard()).toMatch(/Go fish!/);
    expect(await heard()).toMatch(/Pass to /);
    expect(await heard()).toMatch(/’s turn/);
  });

  test("a shared screen shows a hand only to the player who lifts the cover", async ({ page }) => {
    await openTable(page, "gofish", ["me", "me"]);
    const faces = board(page).locator("[data-suit], button.gf-pile");
    expect(await settled(page)).toBe("cover");
    await expect(faces).toHaveCount(0);
    await page.locator(".cover button").click();
    await expect(page.locator(".status")).toHaveText(/’s turnPick a card and ask$/);
    await page.evaluate(() => {
      const watch = new MutationObserver(() => {
        if (document.querySelector(".gf-open")) throw new Error("a hand on the far bank is face up");
      });
      watch.observe(document.body, { childList: true, subtree: true });
    });
    while ((await settled(page)) === "move") await ask(page, 0);
    await expect(faces).toHaveCount(0);
    await page.locator(".cover button").click();
    await expect(piles(page).first()).toBeVisible();
  });
});
