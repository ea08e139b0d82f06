// The words under the board: whose turn it is, or how the round ended.
import type { BoardProps } from "../../board/contract";
import { sentences, shortName, t } from "../../language";
import { headlineOf } from "../telling";
import { hasLeft, tellingAt } from "./holders";
import { movedLast } from "./progress";
import type { TableState } from "./session";

export interface Status {
  /** Whom the headline is about. */
  seat?: number;
  headline: string;
  detail?: string;
}

type Board = BoardProps<unknown, unknown>;

/** Words a finished round. */
export function resultStatus({ table, game }: TableState, { result, scores }: Board): Status {
  if (!result) return { headline: t("table.stopped") };
  const { winners } = result;
  const telling = tellingAt(table);
  const late = table.seats.findIndex(({ outOfTime }) => outOfTime);
  const counted = game.scored && scores.length > 1 && !table.events.some(({ type }) => type === "resign");
  const score = counted
    ? t("table.finalScore", { scores: scores.toSorted((a, b) => b - a).join("–") })
    : undefined;
  return {
    seat: winners.length === 1 ? winners[0] : undefined,
    headline: headlineOf(winners, table.seats.length, telling, Boolean(table.tournament)),
    detail:
      sentences(
        late >= 0 && t("table.outOfTime", { who: telling.who(late) }),
        game.verdict?.(result, telling) ?? score,
      ) || undefined,
  };
}

/** Words the turn of `seat`. `droppedOut` says that its player was here until a moment ago. */
export function turnStatus(
  { table, game }: TableState,
  board: Board,
  seat: number,
  droppedOut: boolean,
): Status {
  const { name: full, bot, away, mine } = board.seats[seat] ?? { name: "" };
  const name = shortName(full);
  const headline = t("table.turnOf", { name });
  if (table.tournament?.halted) return { seat, headline: t("table.halted"), detail: t("table.clockPaused") };
  if (table.moveClock?.paused)
    return { seat, headline: mine ? t("shell.yourTurn") : headline, detail: t("table.clockPaused") };
  const { resigned, lent } = table.seats[seat] ?? {};
  if (resigned || lent || hasLeft(table, seat)) return { seat, headline: t("table.standInPlaying") };
  if (bot) return { seat, headline: t("table.botPlaying", { name }) };
  if (table.seats[seat]?.kind === "open") return { seat, headline: t("table.seatsToFill", { count: 1 }) };
  if (mine) {
    const prompt = (board.legal.length > 0 && game.prompt?.(board.view, table.options)) || undefined;
    if (table.you.length > 1) return { seat, headline, detail: prompt };
    return { seat, headline: prompt ?? t("shell.yourTurn") };
  }
  if (away && droppedOut) return { seat, headline: t("table.droppedOut", { name }) };
  if (away && movedLast(table)) return { seat, headline, detail: t("table.moveSent", { name }) };
  return { seat, headline };
}
