import type { Feed, Follower } from "./link";
import { onWaking, retryMs } from "./retry";
import type { Message, Move } from "./types";

/** After this long without a word, the server is asked for one. It sends a heartbeat every 15 s. */
const quietMs = 18_000;

/** How long the server may take to answer before the connection counts as dead. */
const answerMs = 7_000;

/** A feed over a WebSocket. Phones drop sockets without closing them, so silence counts as a break. */
export class Socket implements Feed {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly url: string,
    private readonly follower: Follower,
    private readonly longestRetryMs: number,
  ) {
    onWaking(() => this.probe(), this.closing.signal);
    this.connect();
  }

  send(move: Move): void {
    this.say({ type: "move", ...move });
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  /** Forgets past failures, so that the next attempt comes soon. */
  hurry(): void {
    this.failures = 0;
    if (!this.socket) this.after(retryMs(this.failures++), () => this.connect());
  }

  private connect(): void {
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.after(2 * answerMs, () => this.restart());
    let place = "";
    socket.onclose = () => this.restart();
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      this.failures = 0;
      this.after(quietMs, () => this.probe());
      if (message.type === "table") place = `${message.table.round}:${message.table.ply}`;
      if (message.type !== "heartbeat") this.follower.message(message);
      else if (place && place !== `${message.round}:${message.ply}`) this.restart();
    };
  }

  /** Finds out now whether the connection works. */
  private probe(): void {
    if (this.socket) this.say({ type: "ping" });
    else this.connect();
  }

  private say(message: object): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.after(answerMs, () => this.restart());
  }

  /** Drops the connection, and makes another. */
  restart(): void {
    this.hangUp();
    this.after(retryMs(this.failures++, this.longestRetryMs), () => this.connect());
    this.follower.lost();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
