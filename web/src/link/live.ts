import { locate } from "./http";
import type { Feed, Follower } from "./link";
import { Poll } from "./poll";
import { Socket } from "./socket";
import type { Message, Move, Table } from "./types";

/** How long a socket has to bring the table before polling starts too. Some proxies never answer an upgrade. */
const headStartMs = 1_000;

/** While polling works, a socket is tried at most this seldom. */
const longestRetryMs = 60_000;

/** Whether the last table was followed by polling, in which case the next does not wait for a socket. */
let polled = false;

const isEarlier = (a: Table, b: Table): boolean =>
  a.version < b.version || (a.version === b.version && a.ply < b.ply);

/** A feed from a server: over a socket whenever one works, and meanwhile over plain HTTP. */
export class Live implements Feed {
  private readonly socket: Socket;
  private poll: Poll | undefined;
  /** Which of the two the follower is hearing. */
  private using: "socket" | "poll" | undefined;
  /** The latest table that polling brought. */
  private latest: Table | undefined;
  private readonly timer: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    private readonly id: string,
    private readonly follower: Follower,
  ) {
    const { url } = locate({ route: "GET /tables/{id}/live", params: { id } });
    this.socket = new Socket(
      url.href.replace(/^http/, "ws"),
      { message: (message) => this.fromSocket(message), lost: () => this.loseSocket() },
      longestRetryMs,
    );
    this.timer = setTimeout(() => this.startPolling(), polled ? 0 : headStartMs);
  }

  send(move: Move): void {
    (this.using === "poll" ? this.poll : this.socket)?.send(move);
  }

  close(): void {
    this.closed = true;
    this.stopPolling();
    this.socket.close();
  }

  private fromSocket(message: Message): void {
    if (this.using !== "socket") {
      // A new socket takes over once it has caught up, so the table never goes back.
      if (message.type !== "table" || (this.latest && isEarlier(message.table, this.latest))) return;
      this.using = "socket";
      polled = false;
      this.stopPolling();
    }
    this.follower.message(message);
  }

  private loseSocket(): void {
    this.startPolling();
    if (this.using === "socket") this.lose();
  }

  private fromPoll(message: Message): void {
    if (this.closed) return;
    if (message.type === "table") {
      // After a break the socket may work again too.
      if (!this.using) this.socket.hurry();
      this.using = "poll";
      this.latest = message.table;
      polled = true;
    }
    this.follower.message(message);
  }

  private losePoll(poll: Poll): void {
    if (this.closed) return;
    // One that has been stopped can only have failed to send a move. A whole table has the follower send it again.
    if (poll !== this.poll) {
      this.stopPolling();
      this.socket.restart();
    }
    this.lose();
  }

  private lose(): void {
    this.using = undefined;
    this.latest = undefined;
    this.follower.lost();
  }

  private startPolling(): void {
    if (this.poll) return;
    const poll: Poll = new Poll(this.id, {
      message: (message) => this.fromPoll(message),
      lost: () => this.losePoll(poll),
    });
    this.poll = poll;
  }

  private stopPolling(): void {
    clearTimeout(this.timer);
    this.poll?.close();
    this.poll = undefined;
  }
}
