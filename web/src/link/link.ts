// The link between the pages and a room. It has one interface and two ends: a server, or a worker that runs
// the same Go code in the browser.
import type { Message as Sentence } from "../language";
import type { Message, Move } from "./types";

/** A table's live feed. It reconnects by itself, and then starts again with the whole round. */
export interface Feed {
  /** Sends a move if the feed is up. A move sent twice counts once, so a caller that is unsure sends again. */
  send(move: Move): void;
  close(): void;
}

/** Whoever follows a feed. */
export interface Follower {
  message(message: Message): void;
  /** The feed is down, and is being tried again. */
  lost(): void;
}

export interface End {
  /** Whether other devices can reach this room. */
  byLink: boolean;
  /** Makes a request of the API, by its path under /api/v1. It rejects with a Refusal. */
  request(method: string, path: string, body?: unknown): Promise<unknown>;
  live(table: string, follower: Follower): Feed;
  /** Whether the room now has a newer client than this page. */
  outdated(): Promise<boolean>;
}

/** Why a request changed nothing, in words for a player. Status 0 means that the room gave no answer. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    /** In English. */
    detail: string,
    /** The same, for the reader's language. */
    readonly said?: Sentence,
  ) {
    super(detail);
  }
}

/** Reports whether an error is a refusal with the given status. */
export function refused(error: unknown, status: number): boolean {
  return error instanceof Refusal && error.status === status;
}
