import { afterEach, expect, test, vi } from "vitest";
import type { AnyGame } from "../board/contract";
import { speed } from "../board/kit/preferences";
import { Pacer, type Step } from "./pacer";

/** A game whose view is text. An event is a letter that is added to it, and lasts 100 ms unless it is "-". */
const game = {
  duration: (event) => (event === "-" ? 0 : 100),
  advance: (before, event) => `${before}${event}`,
} as AnyGame;

function start() {
  const told: unknown[] = [];
  const pacer = new Pacer<Step>(game, { view: "", events: [] }, (step, i) => told.push(step.events[i]));
  return { pacer, told, now: () => pacer.showing.value };
}

afterEach(() => {
  speed.value = "normal";
  vi.restoreAllMocks();
});

test("events come on show one at a time, and the step lands with its last beat", () => {
  const { pacer, told, now } = start();
  const step = { view: "ab!", events: ["a", "b"] };
  pacer.push(step);
  expect(now()).toMatchObject({ view: "a", beat: { event: "a", before: "", ms: 100 }, busy: true });
  vi.advanceTimersByTime(99);
  expect(now().landed).not.toBe(step);
  expect(told).toEqual(["a"]);
  vi.advanceTimersByTime(1);
  expect(now()).toMatchObject({ view: "ab!", beat: { event: "b", before: "a" }, landed: step });
  vi.advanceTimersByTime(100);
  expect(now()).toMatchObject({ view: "ab!", beat: null, busy: false });
});

test.each([
  ["slow", 880],
  ["normal", 550],
  ["fast", 275],
] as const)("at %s speed a pause and a beat take %d ms", (setting, ms) => {
  speed.value = setting;
  const { pacer, now } = start();
  pacer.push({ view: "a", events: ["a"], pause: 450 });
  expect(now().view).toBe("");
  vi.advanceTimersByTime(ms - 1);
  expect(now()).toMatchObject({ view: "a", busy: true });
  vi.advanceTimersByTime(1);
  expect(now().busy).toBe(false);
});

test("an event with no duration is told, and gets no beat", () => {
  const { pacer, told, now } = start();
  pacer.push({ view: "a", events: ["-", undefined] });
  expect(told).toEqual(["-", undefined]);
  expect(now()).toMatchObject({ view: "a", beat: null, busy: false });
});

test.each([0, 50, 100, 250, 399, 1000])(
  "skipping after %d ms tells each event once, and ends alike",
  (ms) => {
    const { pacer, told, now } = start();
    pacer.push({ view: "ab", events: ["a", "b"] });
    pacer.push({ view: "abc", events: ["c"], pause: 100 });
    vi.advanceTimersByTime(ms);
    pacer.skip();
    expect(told).toEqual(["a", "b", "c"]);
    expect(now()).toMatchObject({ view: "abc", beat: null, busy: false });
    expect(vi.getTimerCount()).toBe(0);
  },
);

test("a hidden tab waits for nothing", () => {
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  const { pacer, now } = start();
  pacer.push({ view: "ab", events: ["a", "b"], pause: 450 });
  expect(now()).toMatchObject({ view: "ab", busy: false });
});

test("nothing more is shown or told after a stop", () => {
  const { pacer, told, now } = start();
  pacer.push({ view: "ab", events: ["a", "b"] });
  pacer.stop();
  vi.runAllTimers();
  expect(told).toEqual(["a"]);
  expect(now().view).toBe("a");
});
