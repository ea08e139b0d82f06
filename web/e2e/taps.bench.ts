// Measures how soon a tap shows, and how evenly animations run, on a processor slowed four times.
//
// A timed page is read with `evaluate` alone. A locator would add Playwright's own touch listeners to it, and
// the browser would then hold each touch back until they had run, which it does for no player.
import type { Page } from "@playwright/test";
import { expect, openTable, test } from "./fixtures";
import { column, drop } from "./fixtures/table";

const bots = (count: number): string[] => Array(count).fill("bot:easy");

const tables: [name: string, game: string, seats: string[], options?: object][] = [
  ["Tic-tac-toe, 15×15", "tictactoe", ["me", "bot:easy"], { width: 15, height: 15, line: 5 }],
  ["Gomoku", "gomoku", ["me", "bot:easy"]],
  ["Four in a Row", "fourinarow", ["me", "bot:easy"]],
  ["Go Fish, four seats", "gofish", ["me", ...bots(3)]],
  [
    "Go Fish, six seats, for children",
    "gofish",
    ["me", ...bots(5)],
    { book: 2, pictures: true, spoken: true },
  ],
  ["Memory, 60 cards", "memory", ["me"], { mode: "custom", faces: 30, seconds: 0 }],
  ["Triad", "triad", ["me", "bot:easy"]],
];

/** Each round is on a new page, whose first taps run cold code. */
const [tapsAGame, tapsARound] = [60, 12];

/** Counting the frames on screen takes a trace, which slows the taps, so it is a run of its own. */
const tracing = Boolean(process.env.TRACE);

/** The browser does not report a tap that shows sooner than this. */
const unreportedMs = 16;

/** Runs in the page. It has the browser time each tap, from finger to screen, and times the frames of each move. */
function watch(durationThreshold: number) {
  const seen = { clicks: 0, taps: [] as number[], redraws: [] as number[], frames: [] as number[] };
  addEventListener("click", () => seen.clicks++);
  new PerformanceObserver((list) => {
    seen.taps.push(...list.getEntriesByName("click").map(({ duration }) => duration));
  }).observe({ type: "event", durationThreshold } as PerformanceObserverInit);

  // A press changes nothing in the page but `data-moving`. This times the first frame that follows more than that.
  let tapped = 0;
  const redraw = new MutationObserver((changes) => {
    if (changes.every(({ attributeName }) => attributeName === "data-moving")) return;
    redraw.disconnect();
    const note = () => seen.redraws.push(performance.now() - tapped);
    requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
  });
  const stage = document.querySelector(".stage");
  const expectRedraw = ({ timeStamp }: Event): void => {
    tapped = timeStamp;
    if (stage) redraw.observe(stage, { subtree: true, childList: true, attributes: true });
  };
  addEventListener("click", expectRedraw, { capture: true });

  // Asking for frames costs time, so it stops when the table does.
  const page = document.querySelector("[data-phase]") as HTMLElement;
  let counting = false;
  const frame = (last?: number): void => {
    counting = page.dataset.phase === "busy";
    if (!counting) return;
    requestAnimationFrame((now) => {
      if (last) seen.frames.push(now - last);
      frame(now);
    });
  };
  new MutationObserver(() => counting || frame()).observe(page, { attributeFilter: ["data-phase"] });
  return seen;
}

/** Waits until the table needs the player, and reports whether that is for a move. */
function myMove(page: Page): Promise<boolean> {
  return page.evaluate(async () => {
    const phase = () => document.querySelector<HTMLElement>("[data-phase]")?.dataset.phase;
    while (phase() !== "move" && phase() !== "over") await new Promise((wake) => setTimeout(wake, 50));
    return phase() === "move";
  });
}

async function tap(page: Page, selector: string, index = 0): Promise<void> {
  const box = await page.evaluate(
    ([selector, index]) =>
      [...document.querySelectorAll(selector)].at(index)?.getBoundingClientRect().toJSON(),
    [selector, index] as const,
  );
  if (!box) throw new Error("nothing can be tapped");
  await page.waitForTimeout(200);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForTimeout(500);
}

/** Starts the sound, as the tap on a tile does, and checks that no listener holds touches back. */
async function touchTitle(page: Page): Promise<void> {
  const touch = await page.evaluateHandle(() => {
    const seen: { held?: boolean } = {};
    const note = ({ cancelable }: Event) => Object.assign(seen, { held: cancelable });
    addEventListener("touchstart", note, { once: true, passive: true });
    return seen;
  });
  await tap(page, "h1");
  expect(await touch.jsonValue()).toEqual({ held: false });
}

/** Makes up the taps that were too quick to be reported. */
function allOf({ clicks, taps }: ReturnType<typeof watch>, count: number): number[] {
  expect(clicks).toBe(count);
  return [...taps, ...Array(count - taps.length).fill(unreportedMs)];
}

const quantile = (values: number[], q: number): string =>
  values.toSorted((a, b) => a - b)[Math.floor(q * (values.length - 1))]?.toFixed(0) ?? "-";

function spread(taps: number[]): string {
  const [median, ninetieth, worst] = [0.5, 0.9, 1].map((q) => quantile(taps, q));
  const late = taps.filter((ms) => ms > 100).length;
  return `median ${median} ms, 90th percentile ${ninetieth} ms, worst ${worst} ms, ${late} of ${taps.length} over 100 ms`;
}

const rate = (frames: number[]): string =>
  `${((1000 * frames.length) / frames.reduce((sum, ms) => sum + ms, 0)).toFixed(0)} script frames a second`;

/** The frames in which the compositor had something to move, and those of them that reached the screen. */
type Screen = { due: number; shown: number };

/** Yields a trace's reports of frames. It has one event to a line, and can be too long for one string. */
function* frameEvents(trace: Buffer) {
  const key = '"frame_reporter"';
  for (let at = trace.indexOf(key); at >= 0; at = trace.indexOf(key, at + 1)) {
    const line = trace.toString("utf8", trace.lastIndexOf("\n", at), trace.indexOf("\n", at));
    yield JSON.parse(line.replace(/(,|\],"metadata".*)$/, ""));
  }
}

function count(screen: Screen, trace: Buffer): void {
  const [due, shown] = [new Set(), new Set()];
  for (const { pid, args } of frameEvents(trace)) {
    const { has_compositor_animation, frame_sequence, state } = args?.frame_reporter ?? {};
    if (!has_compositor_animation || state === "STATE_NO_UPDATE_DESIRED") continue;
    due.add(`${pid} ${frame_sequence}`);
    if (state !== "STATE_DROPPED") shown.add(`${pid} ${frame_sequence}`);
  }
  expect(due.size).toBeGreaterThan(0);
  screen.due += due.size;
  screen.shown += shown.size;
}

test.use({ speed: "normal", hasTouch: true });

test.beforeEach(async ({ page, context }) => {
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
});

for (const [name, game, seats, options] of tables) {
  test(name, async ({ page, browser }) => {
    test.setTimeout(1_800_000); // five bots take long over their turns
    const [taps, redraws, frames]: [number[], number[], number[]] = [[], [], []];
    const screen: Screen = { due: 0, shown: 0 };
    while (taps.length < tapsAGame) {
      await openTable(page, game, seats, options);
      await page.reload(); // sheds Playwright's listeners
      await myMove(page);
      await touchTitle(page);
      const watched = await page.evaluateHandle(watch, unreportedMs);
      if (tracing)
        await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });

      const open = ".stage button[aria-disabled=false]:not([aria-pressed=true])";
      let tapped = 0;
      const wanted = Math.min(tapsARound, tapsAGame - taps.length);
      for (; tapped < wanted && (await myMove(page)); tapped++) {
        // In the card games a move's piece comes first in the page, and its target last. On 15×15 one tap aims.
        await tap(page, open, tapped % 2 && !["tictactoe", "gomoku"].includes(game) ? -1 : 0);
      }
      const seen = await watched.jsonValue();
      taps.push(...allOf(seen, tapped));
      redraws.push(...seen.redraws);
      frames.push(...seen.frames);
      if (tracing) count(screen, await browser.stopTracing());
    }
    if (tracing) console.log(`${name}: ${((100 * screen.shown) / screen.due).toFixed(1)}% of frames shown`);
    else console.log(`${name}: ${spread(taps)}; redrawn: ${spread(redraws)}; ${rate(frames)}`);
  });
}

// What the machine and the browser take, whatever the page.
test("A bare button", async ({ page }) => {
  await page.setContent(
    `<main data-phase><h1>Count</h1><button onclick="this.textContent++">0</button></main>`,
  );
  await touchTitle(page);
  const watched = await page.evaluateHandle(watch, unreportedMs);
  for (let tapped = 0; tapped < tapsAGame; tapped++) await tap(page, "button");
  console.log(`A bare button: ${spread(allOf(await watched.jsonValue(), tapsAGame))}`);
});

test("Confetti", async ({ page }) => {
  await openTable(page, "fourinarow", ["me", "me"]);
  await drop("121212", page);
  await column(page, 1).tap();
  const frames = await page.locator(".celebration").evaluate(async (celebration) => {
    const times: number[] = [];
    while (celebration.isConnected) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((now, i) => now - (times[i] ?? now));
  });
  console.log(`Confetti: ${rate(frames)}`);
});
