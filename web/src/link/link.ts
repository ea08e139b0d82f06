// The link between the pages and a room. It has one interface and two ends: a server, or a worker that runs
// the same Go code in the browser.
import { prepare, type Message as Sentence, say } from "../language";
import type { Message, Move, Schemas } from "./types";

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

/** A call of one of the API's routes. */
export interface Request {
  /** Its method and its path under /api/v1, such as "GET /tables/{id}". */
  route: string;
  /** Of the path and the query alike. */
  params: Readonly<Record<string, string>>;
  body?: unknown;
  /** Whether the reply is a file, to be returned as a Blob. */
  file?: boolean;
  /** For a server. */
  headers?: Readonly<Record<string, string>>;
}

/** What a saved file holds. */
export interface Saved {
  /** Of its player. */
  name: string;
  tables: number;
  store: Record<string, string>;
}

/** All that a room in this browser has stored. */
export interface OwnStore {
  read(): Promise<Saved["store"]>;
  /** Checks a file that has a store under "store", beside a player's export. It rejects with a Refusal. */
  open(file: Blob): Promise<Saved>;
  /** Replaces all of the store, or else none of it. The page must then be loaded again. */
  replace(saved: Saved): Promise<void>;
}

export interface End {
  /** Whether other devices can reach this room. */
  byLink: boolean;
  /** Absent where a server keeps the room. */
  store?: OwnStore;
  /** Makes a request of the API. It rejects with a Refusal. */
  request(request: Request): Promise<unknown>;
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

/** A refusal as the room sends it. */
export interface Problem {
  status: number;
  detail: string;
  message?: Sentence;
}

/** Returns the room's refusal, once it can be shown in the reader's language. */
export async function refusalOf({ status, detail, message }: Problem): Promise<Refusal> {
  if (message) await prepare(message);
  return new Refusal(status, detail, message);
}

/** Returns a refusal of the link's own. */
export async function refusal(status: number, said: Sentence): Promise<Refusal> {
  await prepare(said);
  return new Refusal(status, say(said), said);
}

/** Returns a refusal in the form that the room sends, in which a message always has its arguments. */
export function problemOf({ status, message: detail, said }: Refusal): Omit<Schemas["Problem"], "title"> {
  return { status, detail, message: { id: "game.broken", ...said, args: { ...said?.args } } };
}

/** Reports whether an error is a refusal with the given status. */
export function refused(error: unknown, status: number): boolean {
  return error instanceof Refusal && error.status === status;
}
