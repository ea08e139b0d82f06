import { send } from "./http";
import { type Feed, type Follower, problemOf, type Refusal } from "./link";
import { onWaking, retryMs } from "./retry";
import type { Message, Move } from "./types";

/** The server answers a poll within 15 s. After this long, the connection counts as dead. */
const answerMs = 25_000;

/** A feed over plain HTTP. Each request waits at the server until there is news, and the next follows at once. */
export class Poll implements Feed {
  private cursor = "";
  private failures = 0;
  private asking: AbortController | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Moves are sent one at a time, as a socket would take them. */
  private outbox: Promise<unknown> = Promise.resolve();
  private readonly closing = new AbortController();

  constructor(
    private readonly id: string,
    private readonly follower: Follower,
  ) {
    onWaking(() => this.ask(), this.closing.signal);
    this.ask();
  }

  send(move: Move): void {
    const request = { route: "POST /tables/{id}/moves", params: { id: this.id }, body: move };
    this.outbox = this.outbox
      .then(() => send(request))
      .catch((error: Refusal) => {
        if (error.status === 0) this.retry();
        else this.follower.message({ type: "error", ...problemOf(error), move });
      });
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  private async ask(): Promise<void> {
    this.hangUp();
    this.asking = new AbortController();
    const { signal } = this.asking;
    this.timer = setTimeout(() => this.retry(), answerMs);
    const request = { route: "GET /tables/{id}/updates", params: { id: this.id, after: this.cursor } };
    const reply = (await send(request, signal).catch(() => null)) as {
      updates: Message[];
      cursor: string;
    } | null;
    if (signal.aborted) return;
    if (!reply?.cursor) return this.retry();
    this.failures = 0;
    this.cursor = reply.cursor;
    this.ask();
    for (const update of reply.updates) if (!this.closing.signal.aborted) this.follower.message(update);
  }

  /** Starts again with the whole table, which tells the follower that the feed is back. */
  private retry(): void {
    this.hangUp();
    this.cursor = "";
    if (!this.closing.signal.aborted) this.timer = setTimeout(() => this.ask(), retryMs(this.failures++));
    this.follower.lost();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.asking?.abort();
  }
}
