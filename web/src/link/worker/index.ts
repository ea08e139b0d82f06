// The end of the link that needs no server: the room runs in a worker of this page. The static site's build puts
// it in place of ../server.
import { language } from "../../language";
import { type End, type Feed, type Follower, problemOf, type Refusal, type Request, refused } from "../link";
import type { Message, Move } from "../types";
import { engine } from "./engine";
import { ownStore } from "./saved";
import { read, swap } from "./shelf";
import { outdated } from "./updates";

/** How long a feed waits before it tries again, in milliseconds. */
const retryMs = 2000;

const tabs = new BroadcastChannel("parlor");
const watches = new Map<number, Watch>();
let lastWatch = 0;

// A busy worker hears nothing, so bots have their own, and no review or analysis keeps one waiting.
const bots = engine();
const coach = engine();

const room = engine(
  {
    read,
    swap,
    think: async (question: { kind: string }) =>
      (await (question.kind === "decide" ? bots : coach)()).ask("think", question),
    signal: (signal: unknown) => tabs.postMessage(signal),
    update: ({ watch, update }: { watch: number; update: Message }) =>
      watches.get(watch)?.follower.message(update),
  },
  () => {
    for (const watch of watches.values()) watch.lose();
  },
);

const ask = async (call: string, argument: unknown): Promise<unknown> => (await room()).ask(call, argument);

// Signals are only hints, so one that cannot be passed on is dropped.
tabs.onmessage = ({ data }) => ask("signal", data).catch(() => {});

/** What stands for a socket. Like one, it takes its messages in order. */
class Watch implements Feed {
  private readonly number = ++lastWatch;
  private queue: Promise<unknown> = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly table: string,
    readonly follower: Follower,
  ) {
    watches.set(this.number, this);
    this.open();
  }

  send(move: Move): void {
    if (this.retry) return;
    this.call("move", { move }).catch((error: Refusal) => {
      if (!refused(error, 0)) this.follower.message({ type: "error", ...problemOf(error), move });
    });
  }

  close(): void {
    clearTimeout(this.retry);
    if (watches.delete(this.number)) this.call("unwatch").catch(() => {}); // it may never have opened
  }

  lose(): void {
    if (!watches.has(this.number)) return;
    clearTimeout(this.retry);
    this.retry = setTimeout(() => this.open(), retryMs);
    this.follower.lost();
  }

  private open(): void {
    this.retry = undefined;
    this.call("watch", { table: this.table }).catch(() => this.lose());
  }

  private call(name: string, fields: object = {}): Promise<unknown> {
    const result = this.queue.then(() => ask(name, { watch: this.number, ...fields }));
    this.queue = result.catch(() => {});
    return result;
  }
}

async function request({ file, ...request }: Request): Promise<unknown> {
  const reply = await ask("request", { ...request, language });
  if (!file) return reply;
  const { type, data } = reply as { type: string; data: string | null };
  return new Blob([Uint8Array.from(atob(data ?? ""), (byte) => byte.charCodeAt(0))], { type });
}

export const end: End = {
  byLink: false,
  store: ownStore(coach),
  request,
  live: (table, follower) => new Watch(table, follower),
  outdated,
};

/** Resolves once the room has started, or has failed to. */
export const started: Promise<unknown> = room().catch(() => {});
