import { signal } from "@preact/signals";
import { pace } from "../../board/kit/preferences";
import type { Move, Table } from "../../link/types";

export const bounceMs = 300;

/** Reports whether a tap comes so soon after one at `earlier` that it is the same tap, bouncing. */
export function bounced(earlier: number): boolean {
  return pace.value > 0 && performance.now() - earlier < bounceMs;
}

/** Carries taps to the room one at a time, so that none is lost and none counts twice. */
export class Taps {
  /** The moves that the room has not yet confirmed, oldest first. Only the first has been sent. */
  readonly pending = signal<readonly string[]>([]);
  private sent: Move | undefined;
  private last = { move: "", at: Number.NEGATIVE_INFINITY };

  constructor(private readonly send: (move: Move) => void) {}

  /** Takes a tap made at `table`, and reports whether it counts. */
  add(move: string, table: Table): boolean {
    const pending = this.pending.value;
    const again = move === this.last.move && bounced(this.last.at);
    if (again || pending.includes(move) || (pending.length === 0 && !table.legal.includes(move)))
      return false;
    this.last = { move, at: performance.now() };
    this.pending.value = [...pending, move];
    if (!this.sent) this.sendNext(table);
    return true;
  }

  /** Takes news of the table, and reports whether it confirms the move that was on its way. */
  hear(before: Table, table: Table): boolean {
    const sent = this.sent;
    if (!sent || (table.round === sent.round && table.ply === sent.ply)) return false;
    const since = table.events.filter(({ ply }) => ply > sent.ply);
    if (table.round !== sent.round || since.some(({ type }) => type === "takeback")) {
      this.drop();
      return false;
    }
    // An entry such as a hint can take the move's place in the record. The move then still stands.
    const overtaken = since.length > 0 && since.every(({ type }) => type);
    if (!overtaken) this.pending.value = this.pending.value.slice(1);

    // A held tap was made without seeing anyone else's move, or another seat's cards.
    const blind =
      since.some(({ seat, type }) => !type && seat !== before.turn) ||
      (table.hiddenHands && table.viewer !== before.viewer);
    if (blind) this.drop();
    else this.sendNext(table);
    return !overtaken;
  }

  /** Sends the move that is on its way again, after a break in the connection. */
  repeat(): void {
    if (this.sent) this.send(this.sent);
  }

  drop(): void {
    this.sent = undefined;
    this.pending.value = [];
  }

  private sendNext({ round, ply, legal }: Table): void {
    const first = this.pending.value.findIndex((move) => legal.includes(move));
    this.pending.value = first < 0 ? [] : this.pending.value.slice(first);
    const [move] = this.pending.value;
    this.sent = move === undefined ? undefined : { round, ply, move };
    this.repeat();
  }
}
