import { expect, test, vi } from "vitest";
import { call } from "../../link/call";
import { reviewReader } from "./pages";

vi.mock("../../link/call", () => ({ call: vi.fn() }));

test("a long review arrives whole, and a full page is asked for once", async () => {
  const all = Array.from({ length: 1100 }, (_, i) => ({ ply: 2 * i }));
  let judged = 700;
  vi.mocked(call).mockImplementation(async (_, { from, limit }) => ({
    complete: judged === all.length,
    moves: all
      .slice(0, judged)
      .filter(({ ply }) => ply >= from)
      .slice(0, limit),
  }));
  const read = reviewReader("table", 1);
  expect(await read()).toEqual({ complete: false, moves: all.slice(0, 700) });
  judged = all.length;
  expect(await read()).toEqual({ complete: true, moves: all });
  expect(vi.mocked(call).mock.calls.map(([, { from }]) => from)).toEqual([0, 999, 999, 1999]);
});
