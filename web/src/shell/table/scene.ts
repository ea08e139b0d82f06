import type { BoardProps } from "../../board/contract";
import type { Table } from "../../link/types";
import { headlineOf, resultOf, tellingOf } from "../telling";
import { words } from "../words";
import type { Round } from "./round";
import { seatsAt } from "./seating";
import type { Latest, Session } from "./session";

/** What the table is waiting for: its players, the screen, this player, the cover, others, or nothing. */
export type Phase = "waiting" | "busy" | "move" | "cover" | "watch" | "over";

/** All that is on show of a round at one moment. */
export interface Scene {
  phase: Phase;
  board: BoardProps<unknown, unknown>;
  /** The table as far as it has been shown, whose tally and turn spoil nothing. */
  shown: Table;
  /** Whom the headline is about. */
  seat?: number;
  headline: string;
  detail?: string;
  hint?: string;
}

/** Works out what is on show. A component that calls it is redrawn whenever that changes. */
export function sceneOf(session: Session, { table, game, clock }: Latest, round: Round): Scene {
  const { view, beat, step, landed, busy } = round.pacer.showing.value;
  const shown = landed.table;
  const { viewer } = step.table;
  const pending = session.taps.pending.value;
  const current = step.table.ply === table.ply;
  const over = !busy && shown.status === "over";
  const shared = table.you.length > 1;
  const covered =
    Boolean(table.hiddenHands) &&
    shared &&
    step.table.status === "playing" &&
    round.uncovered.value !== viewer;
  const advice = session.advice.value;
  const hint =
    advice?.round === table.round && advice.ply === table.ply && pending.length === 0 ? advice : null;

  const board: Scene["board"] = {
    view,
    beat,
    clock,
    covered,
    pending,
    options: table.options,
    seats: seatsAt(table),
    viewer: viewer < 0 ? null : viewer,
    turn: shown.turn < 0 ? null : shown.turn,
    scores: shown.scores,
    result: over && !shown.abandoned ? resultOf(shown.winners, table.you) : null,
    legal: current && !covered ? table.legal : [],
    play: session.play,
    marks: hint?.marks ?? [],
    values: {},
    mode: "play",
  };

  let phase: Phase = board.legal.length > 0 ? "move" : "watch";
  if (busy || pending.length > 0) phase = "busy";
  else if (over) phase = "over";
  else if (covered) phase = "cover";

  const telling = tellingOf(view, table.options, table.seats, table.you);
  if (over) {
    if (!board.result) return { phase, board, shown, headline: words.result.stopped };
    const counted = game.scored && shown.scores.length > 1 && !shown.seats.some(({ resigned }) => resigned);
    const scores = counted ? words.result.scores(shown.scores.toSorted((a, b) => b - a)) : undefined;
    return {
      phase,
      board,
      shown,
      seat: shown.winners.length === 1 ? shown.winners[0] : undefined,
      detail: game.verdict?.(board.result, telling) ?? scores,
      headline: headlineOf(shown.winners, table.seats.length, telling),
    };
  }

  // The last move's beats still belong to whoever made it.
  const turn = shown.turn < 0 ? (step.told.at(-1)?.seat ?? 0) : shown.turn;
  const { name: full, bot, away } = board.seats[turn] ?? { name: "" };
  const name = words.short(full);
  const mine = table.you.includes(turn) && !bot;
  const prompt = mine && board.legal.length > 0 ? game.prompt?.(view) : null;
  let headline = bot ? words.table.thinking(name) : (away ? words.table.awayTurn : words.table.turnOf)(name);
  if (mine && !shared) headline = prompt ?? words.table.yourTurn;
  const detail = shared && prompt ? prompt : undefined;
  return { phase, board, shown, seat: turn, headline, detail, hint: hint?.text };
}
