import { expect, test, vi } from "vitest";
import type { AnyGame } from "../../board/contract";
import { loadFiles } from "../../language/load";
import type { Table } from "../../link/types";
import { Round } from "./round";

await loadFiles(["shell", "table"]);

const game = { duration: () => 100, describe: (event) => String(event) } as AnyGame;

/** A table of three whose first two seats share this screen, after the given seats have moved. */
function after(movers: number[], turn: number, viewer: number, changes: Partial<Table> = {}): Table {
  return {
    status: "playing",
    hiddenHands: true,
    you: [0, 1],
    seats: [{ name: "Ada" }, { name: "Bo" }, { name: "Cy" }],
    ply: movers.length,
    events: movers.map((seat, i) => ({ ply: i + 1, seat, data: "a card" })),
    legal: turn < 2 ? ["ask"] : [],
    view: `hand ${viewer}`,
    turn,
    viewer,
    ...changes,
  } as Table;
}

function lifted(): Round {
  const round = new Round(game, after([], 0, 0));
  expect(round.isCovered()).toBe(true);
  round.liftCover();
  return round;
}

test("a hand stays up for its own draw, and is covered before the next comes on show", () => {
  const round = lifted();
  const mover = { seat: 0, view: "hand 0, drawn", events: [{ ply: 1, seat: 0, data: "a seven" }] };
  round.add(after([0], 1, 1, { mover }), true);
  expect(round.pacer.showing.value.beat?.event).toBe("a seven");
  vi.advanceTimersByTime(100 + 1199);
  expect([round.pacer.showing.value.view, round.isCovered(), round.isCurrent()]).toEqual([
    "hand 0, drawn",
    false,
    false,
  ]);
  vi.advanceTimersByTime(1);
  expect([round.pacer.showing.value.view, round.isCovered(), round.isCurrent()]).toEqual([
    "hand 1",
    true,
    true,
  ]);
});

test("a hand stays up through a turn of several moves", () => {
  const round = lifted();
  round.add(after([0], 0, 0), true);
  vi.runAllTimers();
  expect(round.isCovered()).toBe(false);
});

test("a hand is covered through a turn at another screen, and when its own comes again", () => {
  const round = lifted();
  for (const table of [after([0], 2, 0), after([0, 2], 0, 0)]) {
    round.add(table, false);
    vi.runAllTimers();
    expect(round.isCovered()).toBe(true);
  }
});

test.each([
  ["is played out", { data: "a card" }, false],
  ["is resigned", { type: "resign" }, true],
])("hands show at the end only if nobody resigned: the round %s", (_, last, covered) => {
  const round = lifted();
  const events = [{ ply: 1, seat: 0, ...last }] as Table["events"];
  round.add(after([0], -1, 1, { status: "over", legal: [], events }), false);
  vi.runAllTimers();
  expect(round.isCovered()).toBe(covered);
});

test("the log credits nobody with what the computer did in their seat", () => {
  const asking = {
    ...game,
    describe: (event, { who }) =>
      (event as number[]).map((seat) => (who(seat).you ? "you" : who(seat).name)).join(" asked "),
  } as AnyGame;
  const events = [
    { seat: 0, data: [0, 1] },
    { seat: 1, type: "resign" },
    { seat: 1, data: [1, 0], standIn: true },
    { seat: 0, type: "lend" },
    { seat: 2, data: [2, 0] },
    { seat: 0, data: [0, 1], standIn: true },
    { seat: 0, type: "reclaim" },
    { seat: 2, data: [2, 0] },
  ].map((event, i) => ({ ...event, ply: i + 1 })) as Table["events"];
  const round = new Round(asking, after([], 0, 0, { you: [0], ply: events.length, events }));
  expect(round.log.value.map(({ text }) => text.replace(/[\u2066-\u2069]/g, ""))).toEqual([
    "you asked Bo",
    "Bo resigned.",
    "Bo’s stand-in asked you",
    "The computer is standing in for you.",
    "Cy asked Ada’s stand-in",
    "Ada’s stand-in asked Bo’s stand-in",
    "You came back to the table.",
    "Cy asked you",
  ]);
});
