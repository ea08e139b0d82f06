import type { AnyGame, Options } from "../../board/contract";
import { t } from "../../language";
import { resultOf } from "../telling";
import { pathOf } from "./address";
import type { Finding } from "./study";

/** The names of the two seats. */
export const sides = [t("analysis.blue"), t("analysis.red")];

const seats = sides.map((name) => ({ name, avatar: "", mine: true }));

interface AnalysedBoardProps {
  game: AnyGame;
  found: Finding;
  /** The moves played since the finding, or null if the page has turned to another line altogether. */
  pending: readonly string[] | null;
  options: Options;
  /** A forced win to show in place of the values. */
  ahead?: readonly string[];
  play(move: string): void;
}

/** A game's own board, showing a finding. Its values go as soon as they are out of date. */
export function AnalysedBoard({ game, found, pending, options, ahead, play }: AnalysedBoardProps) {
  const { view, turn, scores, winners, moves } = found.analysis;
  const legal = pending ? moves.map(({ move }) => move) : [];
  return (
    <game.Board
      key={pathOf("", { ...found.question, moves: [] })}
      view={view}
      options={options}
      seats={seats}
      viewer={0}
      turn={turn < 0 ? null : turn}
      scores={scores}
      result={turn < 0 ? resultOf(winners, []) : null}
      legal={legal}
      pending={pending ?? []}
      play={(move) => legal.includes(move) && play(move)}
      beat={null}
      marks={[]}
      ahead={ahead}
      values={
        pending?.length === 0 && !ahead ? Object.fromEntries(moves.map((value) => [value.move, value])) : {}
      }
      covered={false}
      clock={null}
      mode="analysis"
    />
  );
}
