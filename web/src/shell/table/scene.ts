import type { BoardProps } from "../../board/contract";
import type { Table } from "../../link/types";
import { resultOf } from "../telling";
import { seatsAt } from "./holders";
import type { Round } from "./round";
import { ownSeats } from "./seating";
import type { Session, TableState } from "./session";
import { resultStatus, type Status, turnStatus } from "./status";

/** What the table is waiting for: its players, the screen, this player, the cover, others, or nothing. */
export type Phase = "waiting" | "busy" | "move" | "cover" | "watch" | "over";

/** All that is on show of a round at one moment. */
export interface Scene extends Status {
  phase: Phase;
  board: BoardProps<unknown, unknown>;
  /** The table as far as it has been shown, whose tally and turn spoil nothing. */
  shown: Table;
  hint?: string;
}

/** Works out what is on show. A component that calls it is redrawn whenever that changes. */
export function sceneOf(session: Session, state: TableState, round: Round): Scene {
  const { table, game, clock } = state;
  const { view, beat, step, landed, busy } = round.pacer.showing.value;
  const shown = landed.table;
  const { viewer } = step.table;
  const pending = session.taps.pending.value;
  const offline = session.isCutOff();
  const over = !busy && shown.status === "over";
  const covered = round.isCovered();
  const given = session.hint.value;
  const hint = given?.round === table.round && given.ply === table.ply && pending.length === 0 ? given : null;
  const unsent = pending.length > 0 && (offline || session.taps.overdue.value);
  const playable = round.isCurrent() && !covered && !(game.needsRoom && (offline || unsent));

  const board: Scene["board"] = {
    view,
    beat,
    clock: clock && offline && !table.tournament ? { ...clock, paused: true } : clock,
    covered,
    pending,
    unsent,
    practice: table.practice,
    options: table.options,
    seats: seatsAt(table),
    viewer: viewer < 0 ? null : viewer,
    turn: shown.turn < 0 ? null : shown.turn,
    scores: shown.scores,
    result: over && !shown.abandoned ? resultOf(shown.winners, ownSeats(table)) : null,
    legal: playable ? table.legal : [],
    play: session.play,
    marks: hint?.marks ?? [],
    ahead: hint?.line,
    values: {},
    mode: "play",
  };

  let phase: Phase = board.legal.length > 0 ? "move" : "watch";
  if (busy || pending.length > 0) phase = "busy";
  else if (over) phase = "over";
  else if (covered && table.legal.length > 0) phase = "cover";

  if (over) return { phase, board, shown, ...resultStatus(state, board) };
  // Where the prize is chosen after the win, handing it over is nobody's turn, and the result is no news.
  if (game.decided && shown.status === "over" && !shown.abandoned) {
    const result = resultOf(shown.winners, ownSeats(table));
    return { phase, board, shown, ...resultStatus(state, { ...board, result }) };
  }
  // The last move's beats still belong to whoever made it.
  const turn = shown.turn < 0 ? (step.told.at(-1)?.seat ?? 0) : shown.turn;
  const droppedOut = session.dropouts.seats.value.includes(turn);
  return { phase, board, shown, hint: hint?.text, ...turnStatus(state, board, turn, droppedOut) };
}
