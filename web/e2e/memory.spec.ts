import type { Page } from "@playwright/test";
import {
  board,
  expect,
  expectAccessible,
  expectFits,
  openTable,
  settled,
  shoot,
  sizes,
  test,
} from "./fixtures";
import { begun, card, cards, playMemory } from "./fixtures/memory";

const custom = (options: object) => ({ mode: "custom", seconds: 0, ...options });
const tableOf = async (page: Page, id: string) => (await page.request.get(`api/v1/tables/${id}`)).json();
const facesUp = (page: Page) => board(page).locator("[data-up] img");

/** Turns cards two by two until they miss, and returns the first of that pair. */
async function miss(page: Page, turn = (place: number) => card(page, place).click()): Promise<number> {
  for (let place = 1; ; place += 2) {
    await turn(place);
    await turn(place + 1);
    await expect(page.locator(".log")).toContainText(`turned card ${place + 1}.`);
    if (!(await card(page, place).getAttribute("aria-label"))?.includes("matched")) return place;
  }
}

test("a round against the clock is won by clicking, and its time is kept", async ({ page }) => {
  await openTable(page, "memory", ["me"], custom({ faces: 4, seconds: 600 }));
  await playMemory(page);
  await expect(page.getByText("You win!").first()).toBeVisible();
  await expect(page.getByText("Your best time!")).toBeVisible();
  await shoot(page, "memory-won");
  await page.goto("g/memory/times");
  await expect(page.getByRole("listitem").last()).toHaveText(/4 pairs\d+\.\d s/);
  await shoot(page, "memory-times");
});

test("a round against the computer is played by keyboard alone", async ({ page }) => {
  await openTable(page, "memory", ["me", "bot:easy"], custom({ faces: 3 }));
  await begun(page);
  const focused = board(page).locator(":focus-visible");
  while ((await focused.count()) === 0) await page.keyboard.press("Tab");
  await playMemory(page, async (place) => {
    // On an upright screen the six cards stand in two columns of three.
    await page.keyboard.press("Control+Home");
    if (place > 3) await page.keyboard.press("ArrowRight");
    for (let down = (place - 1) % 3; down > 0; down--) await page.keyboard.press("ArrowDown");
    await expect(focused).toHaveAccessibleName(new RegExp(`^Card ${place},`));
    await page.keyboard.press("Enter");
  });
  await expect(cards(page).first()).toHaveAccessibleName(/^Card 1, .+, matched by /);
  await shoot(page, "memory-duel");
  await expectAccessible(page);
});

test("a closed card's face is nowhere on the page, and turning it fetches nothing", async ({ page }) => {
  const id = await openTable(page, "memory", ["me"]);
  await begun(page);
  const html = await board(page).innerHTML();
  for (const face of (await tableOf(page, id)).view.faces)
    expect(html).not.toMatch(new RegExp(`[ "/]${face}\\b`));
  await shoot(page, "memory-start");
  const before = await page.evaluate(() => performance.now());
  await card(page, 6).click();
  await expect(facesUp(page)).toHaveCount(1);
  await expect(facesUp(page)).not.toHaveJSProperty("naturalWidth", 0);
  const fetches = await facesUp(page).evaluate(({ src }: HTMLImageElement) =>
    performance.getEntriesByName(src).map(({ startTime }) => startTime),
  );
  expect(fetches).toHaveLength(1);
  expect(fetches[0]).toBeLessThan(before);
  await shoot(page, "memory-open");
  await expectAccessible(page);
});

test("the Moves list names no card that has closed again, though a screen reader heard it", async ({
  page,
}) => {
  const id = await openTable(page, "memory", ["me"], custom({ faces: 8 }));
  await begun(page);
  await miss(page);
  for (const { face } of (await tableOf(page, id)).view.missed) {
    await expect(page.locator("body > [aria-live]")).toContainText(`: ${face}.`);
    await expect(page.locator(".log")).not.toContainText(new RegExp(`\\b${face}\\b`));
  }
});

test("How to play tells the rules of the chosen mode, whatever the last custom board was", async ({
  page,
}) => {
  await page.goto("g/memory");
  await page.getByRole("radio", { name: "No hurry" }).check();
  await page.getByRole("radio", { name: "Insane" }).check();
  await page.getByRole("button", { name: "How to play" }).click();
  await expect(page.getByRole("dialog")).toContainText(/three cards.*120 seconds.*trade places/);
});

test("a card whose face has not come stays face down", async ({ page }) => {
  let cut = false;
  await page.routeWebSocket(/./, (socket) => {
    const room = socket.connectToServer();
    socket.onMessage((message) => cut || room.send(message));
  });
  await openTable(page, "memory", ["me"], custom({ faces: 3 }));
  await begun(page);
  await settled(page);
  cut = true;
  await card(page, 1).click();
  await expect(board(page).locator("[data-tapped]")).toHaveCount(1);
  await expect(board(page).locator("[data-up], .memory-front")).toHaveCount(0);
});

test("the largest board fits every screen", async ({ page }) => {
  await openTable(page, "memory", ["me", "me", "me", "me"], custom({ match: 4, faces: 30 }));
  await begun(page);
  await card(page, 1).click();
  // Firefox shows the back of a turned card that is not kept in 3D.
  const resting = page.locator("[data-up]:not([data-turning]) > .memory-turner");
  await expect(resting).toHaveCSS("transform-style", "preserve-3d");
  await card(page, 120).click();
  await shoot(page, "memory-largest");
  await expectFits(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expect
    .poll(() => card(page, 1).evaluate((e) => Math.min(e.clientWidth, e.clientHeight)))
    .toBeGreaterThanOrEqual(24);
});

test("a cut network stops the clock, takes no taps and loses no round", async ({ page, context }) => {
  let cut = false;
  await page.routeWebSocket(/./, (socket) => {
    const room = socket.connectToServer();
    socket.onMessage((message) => cut || room.send(message));
    room.onMessage((message) => cut || socket.send(message));
  });
  await context.route("**/attend", (request) => (cut ? request.abort() : request.continue()));
  const attended = page.waitForResponse("**/attend");
  const id = await openTable(page, "memory", ["me"], custom({ faces: 3, seconds: 4 }));
  await attended;
  cut = true;
  await expect(page.getByRole("timer")).toHaveAccessibleName(/The clock is stopped/);
  await expect(card(page, 1)).toHaveAttribute("aria-disabled", "true");
  await shoot(page, "memory-cut");
  await expect.poll(async () => (await tableOf(page, id)).clock?.paused).toBe(true);
  expect(await tableOf(page, id)).toMatchObject({ status: "playing" });
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
});

test("the clock stops while the page is hidden, and running out ends the round", async ({ page }) => {
  const id = await openTable(page, "memory", ["me"], custom({ faces: 3, seconds: 3 }));
  await begun(page);
  const hide = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await expect.poll(async () => (await tableOf(page, id)).clock?.paused).toBe(true);
  await hide(false);
  await expect(page.getByText("Game over!").first()).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await card(page, 1).click({ force: true });
  await expect(facesUp(page)).toHaveCount(0);
  await shoot(page, "memory-lost");
});

test.describe("with the result's banner", () => {
  test.use({ speed: "fast", viewport: sizes.small });

  test("a best time is not covered", async ({ page }) => {
    await openTable(page, "memory", ["me"], custom({ faces: 3, seconds: 600 }));
    const gap = page.waitForFunction(
      () => {
        const [banner, record] = [".celebration-banner", ".memory-record"].map((selector) =>
          document.querySelector(selector)?.getBoundingClientRect(),
        );
        return banner && record && { pixels: banner.top - record.bottom };
      },
      null,
      { timeout: 60_000 },
    );
    await playMemory(page);
    expect((await (await gap).jsonValue())?.pixels).toBeGreaterThan(0);
  });
});

test.describe("at full length", () => {
  test.use({ speed: "normal" });

  test("a double tap turns one card, and a fast third tap counts", async ({ page }) => {
    const id = await openTable(page, "memory", ["me"], custom({ faces: 8 }));
    await begun(page);
    await card(page, 1).dblclick();
    await settled(page);
    await cards(page).evaluateAll((all: HTMLElement[]) => {
      for (const i of [1, 1, 2]) all[i]?.click();
    });
    await expect(page.locator(".log")).toContainText("turned card 3.");
    await settled(page);
    expect(await tableOf(page, id)).toMatchObject({ ply: 3, view: { turns: 1 } });
    await expect(card(page, 3)).not.toHaveAccessibleName(/face down/);
  });

  test("a tap before a swap has been shown turns the card that was tapped", async ({ page }) => {
    const id = await openTable(page, "memory", ["me"], custom({ faces: 8, swaps: true }));
    await begun(page);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000); // holds the miss open
    const turn = async (place: number) => {
      await card(page, place).click();
      await page.clock.runFor(20); // the frame that shows the press
    };
    const second = (await miss(page, turn)) + 1;
    await turn(second); // the other half of a double tap
    await page.clock.runFor(450);
    const [from, to] = (await tableOf(page, id)).view.swap;
    await turn(to);
    await expect
      .poll(async () => (await tableOf(page, id)).view.cards[from - 1])
      .toMatchObject({ id: to, state: "open" });
  });

  test("the two cards of a swap are ringed, even where motion is reduced", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openTable(page, "memory", ["me"], custom({ faces: 8, swaps: true }));
    await begun(page);
    await miss(page);
    await page.waitForFunction(() => {
      const halos = [...document.querySelectorAll(".memory-halo")];
      return halos.length === 2 && halos.every((halo) => getComputedStyle(halo).opacity === "1");
    });
    await expect(board(page).locator(".memory-halo").first()).toHaveCSS("opacity", "0");
  });

  test("a restart during the countdown starts one clock, in the new round", async ({ page }) => {
    const id = await openTable(page, "memory", ["me"], { mode: "insane" });
    await page.getByRole("button", { name: "Restart" }).click();
    await expect(board(page).getByText("Begin!")).toBeVisible();
    await begun(page);
    expect(await tableOf(page, id)).toMatchObject({ round: 2, ply: 1, clock: { paused: false } });
    await shoot(page, "memory-insane");
  });
});
