import type { AnyGame, Telling } from "../../board/contract";
import { reason } from "../../board/pages/toast";
import { ActionButton } from "../parts/action";
import { seatColour } from "../parts/plates";
import "../parts/dock.css";
import { headlineOf } from "../telling";
import { ranked } from "./ranking";
import type { Finding } from "./study";
import { words } from "./words";

/** Two lines about a position. */
export interface Status {
  headline: string;
  detail: string;
  /** The side to move, or the winner. */
  seat?: number;
}

/** Returns what to say about a finding, or about the wait for one. */
export function statusOf(
  found: Finding | null,
  name: (move: string) => string,
  telling: Telling<unknown>,
): Status {
  if (!found) return { headline: words.working, detail: "" };
  const { turn, winners, moves } = found.analysis;
  if (turn < 0) {
    const seat = winners.length === 1 ? winners[0] : undefined;
    return { headline: headlineOf(winners, words.sides.length, telling), detail: words.ended, seat };
  }
  const [top] = ranked(moves);
  let detail = found.deepening ? words.working : words.unsettled;
  if (top?.best)
    detail =
      top.outcome === "unknown" ? words.likeliest(name(top.move)) : words.best(name(top.move), top.words);
  return { headline: words.toMove(telling.name(turn)), detail, seat: turn };
}

/** What a button does, or null while it cannot. */
type Action = (() => void) | null;

interface DockProps {
  status: Status | null;
  Piece: AnyGame["Piece"];
  undo: Action;
  redo: Action;
  best: Action;
  edit: Action;
}

/** Whose move it is and which is best, over the buttons. */
export function Dock({ status, Piece, undo, redo, best, edit }: DockProps) {
  return (
    <div class="dock">
      <div class="status" data-tone="analysis">
        {status?.seat !== undefined && (
          <span class="piece analysis-side" style={seatColour(status.seat)}>
            {Piece && <Piece seat={status.seat} />}
          </span>
        )}
        {status && (
          <div>
            <h2 class="clip">{status.headline}</h2>
            <p class="clip-2">{status.detail}</p>
          </div>
        )}
      </div>
      <div class="actions analysis-actions">
        <ActionButton glyph="undo" label={words.undo} brief run={undo} />
        <ActionButton glyph="redo" label={words.redo} brief run={redo} />
        <ActionButton glyph="play" label={words.playBest} run={best} />
        <ActionButton glyph="pencil" label={words.position} run={edit} />
      </div>
    </div>
  );
}

interface FaultProps {
  error: unknown;
  /** Set if the position itself is at fault. Otherwise asking again may help. */
  mend: Action;
  retry(): void;
  clear(): void;
}

/** Stands in for the board of a position that could not be analysed. */
export function Fault({ error, mend, retry, clear }: FaultProps) {
  return (
    <div class="analysis-broken">
      <h2>{words.cannotShow}</h2>
      <p role="alert">{reason(error)}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={mend ?? retry}>
          {mend ? words.mend : words.retry}
        </button>
        <button type="button" class="button" onClick={clear}>
          {words.clear}
        </button>
      </div>
    </div>
  );
}
