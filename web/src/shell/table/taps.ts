import { signal } from "@preact/signals";
import { pace } from "../../board/kit/preferences";
import type { Move, Table } from "../../link/types";

export const doubleTapMs = 300;

/** A move that the room has not confirmed after this long is shown as unsent. */
const overdueMs = 1500;

/** Reports whether a tap comes so soon after one at `earlier` that the two are a double tap. */
export function isDoubleTap(earlier: number): boolean {
  return pace.value > 0 && performance.now() - earlier < doubleTapMs;
}

type Position = Pick<Table, "round" | "ply" | "turn" | "viewer">;

/** Moves that the room has not confirmed, oldest first, and the position that the first answers. */
export interface Unsent extends Position {
  moves: readonly string[];
}

/** Carries taps to the room one at a time, so that none is lost and none counts twice. */
export class Taps {
  /** The moves that the room has not yet confirmed, oldest first. Only the first has been sent. */
  readonly pending = signal<readonly string[]>([]);
  /** Whether the first of them has waited longer than a working connection takes. */
  readonly overdue = signal(false);
  /** The position that the first of them answers. */
  private sentAt: Position | undefined;
  private last = { move: "", at: Number.NEGATIVE_INFINITY };
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `keep` is told of every change to what is unsent. */
  constructor(
    private readonly send: (move: Move) => void,
    private readonly keep: (unsent: Unsent | undefined) => void,
  ) {}

  /** Takes a tap made at `table`, and reports whether it counts. */
  add(move: string, table: Table): boolean {
    const pending = this.pending.value;
    const again = move === this.last.move && isDoubleTap(this.last.at);
    if (again || pending.includes(move) || (pending.length === 0 && !table.legal.includes(move)))
      return false;
    this.last = { move, at: performance.now() };
    if (this.sentAt) this.setPending([...pending, move]);
    else this.sendFirstLegal([move], table);
    return true;
  }

  /** Takes up the moves that an earlier visit left unsent. `table` has all of its round's events. */
  restore({ moves, ...position }: Unsent, table: Table): void {
    this.sentAt = position;
    this.pending.value = moves;
    if (table.round === position.round && table.ply === position.ply) this.sendFirstLegal(moves, table);
    else this.confirm(table);
  }

  /** Takes news of the table, and reports whether it confirms the move that was on its way. */
  confirm(table: Table): boolean {
    const sentAt = this.sentAt;
    if (!sentAt || (table.round === sentAt.round && table.ply === sentAt.ply)) return false;
    const since = table.events.filter(({ ply }) => ply > sentAt.ply);
    if (table.round !== sentAt.round || since.some(({ type }) => type === "takeback")) {
      this.drop();
      return false;
    }
    // An entry such as a hint can take the move's place in the record. The move then still stands.
    const overtaken = since.length > 0 && since.every(({ type }) => type);
    // A held tap was made without seeing anyone else's move, or another seat's cards.
    const blind =
      since.some(({ seat, type }) => !type && seat !== sentAt.turn) ||
      (table.hiddenHands && table.viewer !== sentAt.viewer);
    if (blind) this.drop();
    else this.sendFirstLegal(this.pending.value.slice(overtaken ? 0 : 1), table);
    return !overtaken;
  }

  /** Sends the move that is on its way again, after a break in the connection. */
  resend(): void {
    const [move] = this.pending.value;
    if (this.sentAt && move !== undefined)
      this.send({ round: this.sentAt.round, ply: this.sentAt.ply, move });
  }

  /** Forgets every pending move. */
  drop(): void {
    this.waitAt(undefined);
    this.setPending([]);
  }

  private sendFirstLegal(moves: readonly string[], { round, ply, turn, viewer, legal }: Table): void {
    const first = moves.findIndex((move) => legal.includes(move));
    this.waitAt(first < 0 ? undefined : { round, ply, turn, viewer });
    this.setPending(first < 0 ? [] : moves.slice(first));
    this.resend();
  }

  private waitAt(position: Position | undefined): void {
    this.sentAt = position;
    this.overdue.value = false;
    clearTimeout(this.timer);
    if (!position) return;
    this.timer = setTimeout(() => {
      this.overdue.value = true;
    }, overdueMs);
  }

  private setPending(moves: readonly string[]): void {
    this.pending.value = moves;
    this.keep(this.sentAt && { ...this.sentAt, moves });
  }
}
