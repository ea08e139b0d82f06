import { signal } from "@preact/signals";
import type { AnyGame } from "../../board/contract";
import { announce } from "../../board/kit";
import type { Table, TableEvent } from "../../link/types";
import { Pacer, type Step } from "../pacer";
import { sentenceOf, tellingOf } from "../telling";

/** How long a bot seems to think, in milliseconds at normal speed. */
const thinkingMs = 450;

/** After a break in the connection, up to this many missed events are acted out. More are only logged. */
const replayed = 16;

/** One line of the move log. */
export interface Line {
  text: string;
  seat?: number;
  /** How many positions a bot searched. */
  considered?: number;
}

interface TableStep extends Step {
  table: Table;
  /** The events as the room sent them, in step with `events`. */
  told: readonly TableEvent[];
}

/** One round as this screen has been shown it, which can be some moves behind the room. */
export class Round {
  readonly pacer: Pacer<TableStep>;
  readonly log = signal<readonly Line[]>([]);
  /** The seat whose player has lifted the cover on a shared screen. */
  readonly uncovered = signal<number | null>(null);
  /** Whether the round was still in play when this screen first saw it. */
  readonly witnessed: boolean;
  private ply = -1;

  constructor(
    readonly game: AnyGame,
    table: Table,
  ) {
    this.witnessed = table.status === "playing";
    this.pacer = new Pacer(game, this.step(table, table.ply === 0), ({ table, told }, index) => {
      for (const { text } of this.write(table, told.slice(index, index + 1))) announce(text);
    });
  }

  /** Queues what is new in a later table. `own` says that it starts with a move tapped here. */
  add(table: Table, own: boolean): void {
    const fresh = table.events.filter(({ ply }) => ply > this.ply);
    const undone = fresh.some(({ type }) => type === "takeback");
    const acted = table.ply === this.ply + 1 || (fresh.length <= replayed && !undone);
    // The board has already drawn an own move, and nobody wants to watch what has been taken back.
    if (own || undone || !acted) this.pacer.skip();
    const mover = fresh.find(({ data }) => data)?.seat;
    const bot = mover !== undefined && table.seats[mover]?.bot !== undefined;
    this.pacer.push({ ...this.step(table, acted), own, pause: bot ? thinkingMs : 0 });
  }

  /** Takes the events not yet seen, to be acted out or else logged at once. */
  private step(table: Table, acted: boolean): TableStep {
    const fresh = table.events.filter(({ ply }) => ply > this.ply);
    this.ply = table.ply;
    if (!acted) this.write(table, fresh);
    const told = acted ? fresh : [];
    return { table, view: table.view, told, events: told.map(({ data }) => data) };
  }

  private write(table: Table, events: readonly TableEvent[]): Line[] {
    const telling = tellingOf(table.view, table.options, table.seats, table.you);
    const lines = events.flatMap((event) => {
      const text = sentenceOf(this.game, event, telling);
      return text ? [{ text, seat: event.seat, considered: event.considered }] : [];
    });
    this.log.value = [...this.log.value, ...lines];
    return lines;
  }
}
