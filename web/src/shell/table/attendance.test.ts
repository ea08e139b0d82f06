import { expect, test, vi } from "vitest";
import { Attendance } from "./attendance";

function start(remainingMs: number) {
  const began = performance.now();
  const room = { calls: [] as string[], answer: (): Promise<unknown> => Promise.resolve() };
  const call = (name: string) => () => {
    room.calls.push(`${name} ${performance.now() - began}`);
    return room.answer();
  };
  const attendance = new Attendance({ attend: call("attend"), resume: call("resume") });
  attendance.follow({ remainingMs, paused: false, at: began });
  return { attendance, room };
}

test("the room hears every two seconds, and when the time is up, until the clock is gone", async () => {
  const { attendance, room } = start(4500);
  await vi.advanceTimersByTimeAsync(5000);
  attendance.follow(null);
  await vi.advanceTimersByTimeAsync(5000);
  expect(room.calls).toEqual(["attend 0", "attend 2000", "attend 4000", "attend 4500"]);
});

test("a paused clock is left alone", async () => {
  const { attendance, room } = start(60_000);
  attendance.follow({ remainingMs: 60_000, paused: true, at: performance.now() });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(room.calls).toEqual([]);
});

test.each([
  ["fails", () => Promise.reject(new Error("offline"))],
  ["hangs", () => new Promise(() => {})],
])("when a call %s the clock is held, and is started again once the room answers", async (_, answer) => {
  const { attendance, room } = start(60_000);
  room.answer = answer;
  await vi.advanceTimersByTimeAsync(2000);
  expect(attendance.unheard.value).toBe(true);
  attendance.follow({ remainingMs: 60_000, paused: true, at: performance.now() });
  room.answer = () => Promise.resolve();
  await vi.advanceTimersByTimeAsync(2000);
  expect(room.calls.at(-1)).toBe("resume 4000");
  expect(attendance.unheard.value).toBe(false);
});
