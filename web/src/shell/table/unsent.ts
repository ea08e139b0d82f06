// Moves that the room has not confirmed. This device keeps them, so that leaving or reloading loses none.
import { remembered } from "../../board/kit/remembered";
import { api } from "../../link/api";
import { Refusal } from "../../link/link";
import type { Unsent } from "./taps";

const retryMs = 5000;

const stored = remembered<Readonly<Record<string, Unsent>>>("unsent", {});
/** The tables that this page has open, which send their own moves. */
const open = new Set<string>();
let retry: ReturnType<typeof setTimeout> | undefined;

/** Returns the moves that wait to be sent to a table. */
export function unsentAt(table: string): Unsent | undefined {
  return stored.value[table];
}

/** Reports whether a move waits to be sent to any table. */
export function hasUnsent(): boolean {
  return Object.keys(stored.value).length > 0;
}

/** Keeps the moves that wait to be sent to a table, or forgets them. */
export function keepUnsent(table: string, unsent: Unsent | undefined): void {
  const { [table]: before, ...others } = stored.peek();
  if (unsent || before) stored.value = unsent ? { ...others, [table]: unsent } : others;
}

/** Leaves a table's moves to the caller, until the returned function hands them back. */
export function takeOverUnsent(table: string): () => void {
  open.add(table);
  return () => {
    open.delete(table);
    void deliverUnsent();
  };
}

/** Sends the first waiting move of every table that is not open, and goes on trying while the room is out of reach. */
export async function deliverUnsent(): Promise<void> {
  clearTimeout(retry);
  for (const [id, { round, ply, moves }] of Object.entries(stored.peek())) {
    if (open.has(id)) continue;
    const status = await api.move({ id, round, ply }, moves[0] ?? "").then(
      () => 200,
      (error) => (error instanceof Refusal ? error.status : 0),
    );
    if (status === 0 || status === 429 || status >= 500) {
      clearTimeout(retry);
      retry = setTimeout(deliverUnsent, retryMs);
      return;
    }
    // Only the table's page can tell whether later moves, or an outdated one, still make sense.
    const settled = status === 200 ? moves.length === 1 : status !== 409 && status !== 401;
    if (settled && !open.has(id)) keepUnsent(id, undefined);
  }
}
