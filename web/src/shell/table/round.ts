import { signal } from "@preact/signals";
import type { AnyGame } from "../../board/contract";
import { announce } from "../../board/kit/voice";
import type { Table, TableEvent } from "../../link/types";
import { Pacer, type Step } from "../pacer";
import { sentenceOf } from "../telling";
import { tellingFor } from "./holders";
import { needsCover } from "./seating";

/** How long a bot seems to think, in milliseconds at normal speed. */
const thinkingMs = 450;

/** How long a hand on a shared screen stays up after its turn, so that its player sees what they drew. */
const lastLookMs = 1200;

/** After a break in the connection, up to this many missed events are acted out. More are only logged. */
const mostReplayed = 16;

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
  /** How often a shared screen had changed hands by then. */
  handover: number;
}

/** The seat that should have a shared screen in hand, or -1 while none of its seats is to move. */
const holderOf = ({ legal, turn }: Table): number => (legal.length > 0 ? turn : -1);

const namesAt = ({ holdings, seats }: Table): string =>
  (holdings ?? seats).map(({ name }) => name).join("\n");

/** One round as this screen has been shown it, which can be some moves behind the room. */
export class Round {
  readonly pacer: Pacer<TableStep>;
  readonly log = signal<readonly Line[]>([]);
  /** Whether the round was still in play when this screen first saw it. */
  readonly seenInPlay: boolean;
  /** The handover at which the cover was last lifted. A lifted cover lasts for that one turn. */
  private readonly lifted = signal(-1);
  private handover = 0;
  /** The events behind the log, which is worded again when someone's name changes. */
  private logged: readonly TableEvent[] = [];

  constructor(
    readonly game: AnyGame,
    private table: Table,
  ) {
    this.seenInPlay = table.status === "playing";
    const first = this.step(table, table.events, table.ply === 0);
    this.pacer = new Pacer(game, first, ({ table, told }, index) => {
      const event = told[index];
      if (!event) return;
      const [line] = this.write(table, [event]);
      const text = (!event.type && game.heard?.(event.data, tellingFor(table, event))) || line?.text;
      if (text) announce(text);
    });
  }

  /** Queues what is new in a later table. `own` says that it starts with a move tapped here. */
  add(table: Table, own: boolean): void {
    const before = this.table;
    this.table = table;
    if (namesAt(table) !== namesAt(before)) this.log.value = this.word(table, this.logged);
    const fresh = table.events.filter(({ ply }) => ply > before.ply);
    const undone = fresh.some(({ type }) => type === "takeback");
    const acted = table.ply === before.ply + 1 || (fresh.length <= mostReplayed && !undone);
    // The board has already drawn an own move, and nobody wants to watch what has been taken back.
    if (own || undone || !acted) this.pacer.skip();

    const passed =
      needsCover(table) && (holderOf(table) !== holderOf(before) || table.viewer !== before.viewer);
    const last = passed && table.ply === before.ply + 1 ? throughMoversEyes(table, before) : undefined;
    if (last) {
      const events = last.events.filter(({ ply }) => ply > before.ply);
      this.pacer.push({ ...this.step(last, events, true), own });
      this.handover++;
      this.pacer.push({ ...this.step(table, [], true), pause: lastLookMs });
      return;
    }
    if (passed) this.handover++;
    const move = fresh.find(({ data }) => data);
    const bot = move?.standIn || table.seats[move?.seat ?? -1]?.bot !== undefined;
    this.pacer.push({ ...this.step(table, fresh, acted), own, pause: bot ? thinkingMs : 0 });
  }

  /** Reports whether the latest position is on show, through the eyes that are to move in it. */
  isCurrent(): boolean {
    const { step } = this.pacer.showing.value;
    return step.table.ply === this.table.ply && step.handover === this.handover;
  }

  /** Reports whether the hand on show must be drawn face down. */
  isCovered(): boolean {
    const { table, handover } = this.pacer.showing.value.step;
    const cutShort = table.abandoned || table.events.at(-1)?.type === "resign";
    const playedOut = table.status === "over" && !cutShort;
    return needsCover(table) && !playedOut && this.lifted.value !== handover;
  }

  liftCover(): void {
    this.lifted.value = this.pacer.showing.value.step.handover;
  }

  /** Makes a step of events, which are to be acted out or else logged at once. */
  private step(table: Table, events: readonly TableEvent[], acted: boolean): TableStep {
    if (!acted) this.write(table, events);
    const told = acted ? events : [];
    return { table, view: table.view, told, events: told.map(({ data }) => data), handover: this.handover };
  }

  private write(table: Table, events: readonly TableEvent[]): Line[] {
    // A name may have changed while the events waited to be shown.
    const lines = this.word({ ...this.table, view: table.view, events: table.events }, events);
    this.logged = [...this.logged, ...events];
    this.log.value = [...this.log.value, ...lines];
    return lines;
  }

  private word(table: Table, events: readonly TableEvent[]): Line[] {
    return events.flatMap((event) => {
      const text = sentenceOf(this.game, event, tellingFor(table, event));
      return text ? [{ text, seat: event.seat, considered: event.considered }] : [];
    });
  }
}

/** Returns a table as the seat that has just ended its turn at this screen sees it, if one has. */
function throughMoversEyes(table: Table, before: Table): Table | undefined {
  const seat = holderOf(before);
  const event = table.events.at(-1);
  if (table.status !== "playing" || !event || event.type || event.seat !== seat) return undefined;
  const { mover } = table;
  if (mover?.seat === seat)
    return { ...table, turn: seat, viewer: seat, view: mover.view, events: mover.events };
  return table.viewer === seat ? { ...table, turn: seat } : undefined;
}
