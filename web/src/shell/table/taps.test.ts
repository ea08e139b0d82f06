import { beforeEach, expect, test, vi } from "vitest";
import type { Move, Table } from "../../link/types";
import { Taps, type Unsent } from "./taps";

let sent: Move[];
let kept: Unsent | undefined;
let taps: Taps;

function visit() {
  sent = [];
  taps = new Taps(
    (move) => sent.push(move),
    (unsent) => {
      kept = unsent;
    },
  );
}

/** A table after entries such as "0" (seat 0 moved) and "0:hint", at which this screen may play a, b and c. */
function after(entries: string[], changes: Partial<Table> = {}): Table {
  const events = entries.map((entry, i) => {
    const [seat, type] = entry.split(":");
    return { ply: i + 1, seat: Number(seat), ...(type ? { type } : { data: {} }) };
  });
  const legal = ["a", "b", "c"];
  return { round: 1, ply: entries.length, turn: 0, viewer: 0, legal, events, ...changes } as Table;
}

const start = after([]);

beforeEach(() => {
  kept = undefined;
  visit();
});

test("quick taps go one at a time, each once the one before is confirmed", () => {
  taps.add("a", start);
  taps.add("b", start);
  expect(sent).toEqual([{ round: 1, ply: 0, move: "a" }]);
  expect(taps.confirm(after(["0"]))).toBe(true);
  expect(sent[1]).toEqual({ round: 1, ply: 1, move: "b" });
  taps.confirm(after(["0", "0"]));
  expect(taps.pending.value).toEqual([]);
  expect(kept).toBeUndefined();
});

test("the same move again is a double tap for 300 ms", () => {
  taps.add("a", start);
  taps.confirm(after(["0"]));
  vi.advanceTimersByTime(299);
  expect(taps.add("a", after(["0"]))).toBe(false);
  vi.advanceTimersByTime(1);
  expect(taps.add("a", after(["0"]))).toBe(true);
});

test("an illegal tap is not taken, and a held one that has become illegal is passed over", () => {
  expect(taps.add("z", start)).toBe(false);
  for (const move of "abc") taps.add(move, start);
  taps.confirm(after(["0"], { legal: ["c"] }));
  expect(sent.map(({ move }) => move)).toEqual(["a", "c"]);
});

test.each([
  ["another seat has moved", after(["0", "1"])],
  ["another hand has come up", after(["0"], { hiddenHands: true, viewer: 1 })],
  ["a move was taken back", after(["0", "0:takeback"])],
  ["the next round has begun", after([], { round: 2 })],
])("a held tap is dropped when %s", (_, table) => {
  taps.add("a", start);
  taps.add("b", start);
  taps.confirm(table);
  expect(sent).toHaveLength(1);
  expect(taps.pending.value).toEqual([]);
});

test("a move whose place a hint took is sent again at the next ply", () => {
  taps.add("a", start);
  expect(taps.confirm(after(["0:hint"]))).toBe(false);
  expect(sent[1]).toEqual({ round: 1, ply: 1, move: "a" });
});

test("a move is overdue after a second and a half, until it is confirmed", () => {
  taps.add("a", start);
  vi.advanceTimersByTime(1499);
  expect(taps.overdue.value).toBe(false);
  vi.advanceTimersByTime(1);
  expect(taps.overdue.value).toBe(true);
  taps.confirm(after(["0"]));
  vi.runAllTimers();
  expect(taps.overdue.value).toBe(false);
});

test.each([
  ["never arrived", start, [{ round: 1, ply: 0, move: "a" }]],
  ["had arrived", after(["0"]), [{ round: 1, ply: 1, move: "b" }]],
  ["has been answered", after(["0", "1"]), []],
  ["belongs to a past round", after([], { round: 2 }), []],
])("the next visit takes up a kept move that %s", (_, table, expected) => {
  taps.add("a", start);
  taps.add("b", start);
  visit();
  taps.restore(kept as Unsent, table);
  expect(sent).toEqual(expected);
  expect(kept?.moves[0]).toBe(expected[0]?.move);
});
