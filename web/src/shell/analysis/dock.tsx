import type { AnyGame, Telling } from "../../board/contract";
import { reason } from "../../board/pages/toast";
import { ActionButton } from "../parts/action";
import { seatColour } from "../parts/plates";
import "../parts/dock.css";
import { say, t } from "../../language";
import { headlineOf } from "../telling";
import { sides } from "./board";
import { ranked } from "./ranking";
import type { Finding } from "./study";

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
  if (!found) return { headline: t("analysis.working"), detail: "" };
  const { turn, winners, moves } = found.analysis;
  if (turn < 0) {
    const seat = winners.length === 1 ? winners[0] : undefined;
    return { headline: headlineOf(winners, sides.length, telling), detail: t("analysis.ended"), seat };
  }
  const [top] = ranked(moves);
  let detail = found.deepening ? t("analysis.working") : t("analysis.unsettled");
  if (top?.best)
    detail =
      top.outcome === "unknown"
        ? t("analysis.likeliest", { move: name(top.move) })
        : t("analysis.best", { move: name(top.move), value: say(top.message, telling, top.words) });
  return { headline: t("analysis.toMove", { who: telling.who(turn) }), detail, seat: turn };
}

/** What a button does, or null while it cannot. */
type Action = (() => void) | null;

interface DockProps {
  status: Status | null;
  Piece: AnyGame["Piece"];
  view: unknown;
  undo: Action;
  redo: Action;
  best: Action;
  edit: Action;
  winShown: boolean;
  toggleWin: Action;
}

/** Whose move it is and which is best, over the buttons. */
export function Dock({ status, Piece, view, undo, redo, best, edit, winShown, toggleWin }: DockProps) {
  return (
    <div class="dock">
      <div class="status" data-tone="analysis">
        {status?.seat !== undefined && (
          <span class="piece analysis-side" style={seatColour(status.seat)}>
            {Piece && <Piece seat={status.seat} view={view} />}
          </span>
        )}
        {status && (
          <div>
            <h2 class="clip">{status.headline}</h2>
            <p class="clip-2">{status.detail}</p>
          </div>
        )}
        {toggleWin && (
          <button type="button" class="button analysis-win" onClick={toggleWin}>
            {winShown ? t("analysis.hideWin") : t("analysis.showWin")}
          </button>
        )}
      </div>
      <div class="actions analysis-actions">
        <ActionButton glyph="undo" label={t("analysis.undo")} brief run={undo} />
        <ActionButton glyph="redo" label={t("analysis.redo")} brief run={redo} />
        <ActionButton glyph="play" label={t("analysis.playBest")} run={best} />
        <ActionButton glyph="pencil" label={t("analysis.position")} run={edit} />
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
      <h2>{t("analysis.cannotShow")}</h2>
      <p role="alert">{reason(error)}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={mend ?? retry}>
          {mend ? t("analysis.mend") : t("shell.retry")}
        </button>
        <button type="button" class="button" onClick={clear}>
          {t("analysis.clear")}
        </button>
      </div>
    </div>
  );
}
