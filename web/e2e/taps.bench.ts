// Measures how soon a tap shows, and how evenly animations run, on a processor slowed four times.
import { board, openTable, settled, test } from "./fixtures";

const tables: [name: string, game: string, seats: string[], options?: object][] = [
  ["Tic-tac-toe, 15×15", "tictactoe", ["me", "bot:easy"], { width: 15, height: 15, line: 5 }],
  ["Four in a Row", "fourinarow", ["me", "bot:easy"]],
  ["Go Fish, four seats", "gofish", ["me", "bot:easy", "bot:easy", "bot:easy"]],
  ["Memory, 60 cards", "memory", ["me"], { mode: "custom", faces: 30, seconds: 0 }],
  ["Triad", "triad", ["me", "bot:easy"]],
];

const taps = 10;

/** Runs in the page. It times each click to the end of the next frame, and the frames while a move is shown. */
function watch() {
  const seen = { taps: [] as number[], frames: [] as number[] };
  addEventListener(
    "click",
    ({ timeStamp }) => {
      requestAnimationFrame(() => setTimeout(() => seen.taps.push(performance.now() - timeStamp)));
    },
    true,
  );
  const frame = (last: number): void => {
    requestAnimationFrame((now) => {
      if (document.querySelector("[data-phase=busy]")) seen.frames.push(now - last);
      frame(now);
    });
  };
  requestAnimationFrame(frame);
  return seen;
}

const quantile = (values: number[], q: number): string =>
  values.toSorted((a, b) => a - b)[Math.floor(q * (values.length - 1))]?.toFixed(0) ?? "-";

test.use({ speed: "normal" });

for (const [name, game, seats, options] of tables) {
  test(name, async ({ page, context }) => {
    await openTable(page, game, seats, options);
    await page.getByRole("heading", { level: 1 }).click(); // starts the sound, as the tap on a tile does
    await settled(page);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const watched = await page.evaluateHandle(watch);

    const open = board(page).locator("button[aria-disabled=false]:not([aria-pressed=true])");
    for (let tap = 0; tap < taps && (await settled(page)) === "move"; tap++) {
      // Where a move takes two taps, the pieces come first in the page and their targets last.
      const box = await open.nth(tap % 2 ? -1 : 0).boundingBox();
      if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
      await page.waitForTimeout(350);
    }
    const seen = await watched.jsonValue();
    const perSecond = (1000 * seen.frames.length) / seen.frames.reduce((sum, ms) => sum + ms, 0);
    console.log(
      `${name}: tap ${quantile(seen.taps, 0.5)} ms, at worst ${quantile(seen.taps, 1)} ms; ${perSecond.toFixed(0)} frames a second`,
    );
  });
}
