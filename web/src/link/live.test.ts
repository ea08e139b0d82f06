import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Feed } from "./link";

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent: object[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: (() => void) | null = null;

  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  bring(message: object) {
    this.readyState = 1;
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

interface Fetch {
  url: URL;
  signal: AbortSignal;
  answer(body: object, status?: number): Promise<unknown>;
  fail(): Promise<unknown>;
}

let sockets: FakeSocket[];
let fetches: Fetch[];
let heard: string[];
let feed: Feed;

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const socket = () => sockets.at(-1) as FakeSocket;
const last = (end: string) => fetches.findLast(({ url }) => url.pathname.endsWith(end)) as Fetch;
const table = (ply: number) => ({ type: "table", table: { round: 1, version: 1, ply } });
const pollBrings = (ply: number) => last("/updates").answer({ updates: [table(ply)], cursor: `c${ply}` });
const move = { round: 1, ply: 0, move: "a1" };

async function open() {
  const { Live } = await import("./live");
  feed = new Live("T", {
    message: (m) => heard.push(m.type === "table" ? `ply ${m.table.ply}` : m.type),
    lost: () => heard.push("lost"),
  });
}

async function openBehindAProxy() {
  socket().onclose?.();
  await pollBrings(0);
}

vi.mock("../language", () => ({ language: "en", prepare: async () => {}, say: () => "" }));

beforeEach(async () => {
  [sockets, fetches, heard] = [[], [], []];
  vi.resetModules();
  vi.spyOn(Math, "random").mockReturnValue(1);
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal(
    "fetch",
    (url: URL, { signal }: { signal: AbortSignal }) =>
      new Promise((resolve, reject) => {
        const answer = (body: object, status = 200) => {
          resolve({ ok: status < 400, status, json: async () => body });
          return wait(0);
        };
        const fail = () => {
          reject(new TypeError("no network"));
          return wait(0);
        };
        fetches.push({ url, signal, answer, fail });
      }),
  );
  await open();
});

afterEach(() => feed.close());

test("a socket that works carries everything, and nothing is polled", async () => {
  socket().bring(table(0));
  feed.send(move);
  socket().bring(table(1));
  socket().bring({ type: "heartbeat", round: 1, ply: 1 });
  await wait(17_000);
  expect([heard, socket().sent, fetches]).toEqual([["ply 0", "ply 1"], [{ type: "move", ...move }], []]);
});

test("a quiet socket is asked for a word, and counts as lost if none comes", async () => {
  socket().bring(table(0));
  await wait(18_000);
  expect(socket().sent).toEqual([{ type: "ping" }]);
  await wait(6_999);
  expect(heard).toEqual(["ply 0"]);
  await wait(1);
  expect(heard).toEqual(["ply 0", "lost"]);
  await wait(250);
  socket().bring(table(2));
  expect([heard.at(-1), sockets.length]).toEqual(["ply 2", 2]);
});

test("a heartbeat from further on means that a table was missed", () => {
  socket().bring(table(0));
  socket().bring({ type: "heartbeat", round: 1, ply: 1 });
  expect(heard).toEqual(["ply 0", "lost"]);
});

test("a page that wakes checks its socket at once", async () => {
  socket().bring(table(0));
  dispatchEvent(new Event("online"));
  await wait(7_000);
  expect([sockets[0]?.sent, heard]).toEqual([[{ type: "ping" }], ["ply 0", "lost"]]);
});

test("a refused upgrade leads to polling, with no word of being offline", async () => {
  await openBehindAProxy();
  expect(last("/updates").url.search).toBe("?after=c0");
  feed.send(move);
  await wait(0);
  await last("/moves").answer({});
  await pollBrings(1);
  await wait(1_000);
  socket().onclose?.();
  expect(heard).toEqual(["ply 0", "ply 1"]);
});

test("an upgrade that is never answered delays the first table by a second, and the next not at all", async () => {
  await wait(999);
  expect(fetches).toEqual([]);
  await wait(1);
  await pollBrings(0);
  feed.close();
  await open();
  await wait(0);
  await pollBrings(5);
  expect(heard).toEqual(["ply 0", "ply 5"]);
});

test("sockets are tried ever more seldom, down to one a minute", async () => {
  await openBehindAProxy();
  const times: number[] = [];
  for (let ms = 250; ms <= 200_000; ms += 250) {
    const before = sockets.length;
    await wait(250);
    await last("/updates").answer({ updates: [], cursor: "c0" });
    if (sockets.length === before) continue;
    times.push(ms);
    socket().onclose?.();
  }
  const waits = times.map((ms, i) => ms - (times[i - 1] ?? 0));
  expect(waits.slice(-4)).toEqual([16_000, 32_000, 60_000, 60_000]);
});

test("a socket takes over once it has caught up, and polling stops", async () => {
  await openBehindAProxy();
  await wait(250);
  await pollBrings(2);
  socket().bring(table(1));
  expect(last("/updates").signal.aborted).toBe(false);
  socket().bring(table(2));
  feed.send(move);
  expect(heard).toEqual(["ply 0", "ply 2", "ply 2"]);
  expect([last("/updates").signal.aborted, socket().sent.length]).toEqual([true, 1]);
});

test("a poll that fails or never returns is told, and the next asks for the whole table", async () => {
  await openBehindAProxy();
  await last("/updates").fail();
  await wait(250);
  expect(last("/updates").url.search).toBe("?after=");
  await pollBrings(1);
  await wait(25_000);
  expect(heard).toEqual(["ply 0", "lost", "ply 1", "lost"]);
});

test("a move over HTTP is refused as on a socket, and one that gets no answer breaks the feed", async () => {
  await openBehindAProxy();
  feed.send(move);
  await wait(0);
  await last("/moves").answer({ detail: "It is not your turn." }, 403);
  feed.send(move);
  await wait(0);
  await last("/moves").fail();
  expect(heard).toEqual(["ply 0", "error", "lost"]);
});

test("a closed feed asks nothing and tells nothing", async () => {
  await openBehindAProxy();
  feed.send(move);
  await wait(0);
  feed.close();
  const asked = sockets.length + fetches.length;
  await last("/moves").fail();
  await pollBrings(1);
  dispatchEvent(new Event("online"));
  await wait(120_000);
  expect([heard, sockets.length + fetches.length]).toEqual([["ply 0"], asked]);
});
