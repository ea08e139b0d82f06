import { say, t } from "../../language";
import type { Analysis } from "../../link/types";

type Value = Analysis["moves"][number];

/** The most moves listed. A large board has hundreds, and shows each one's value itself. */
const longest = 12;

/** Returns moves from the best down. */
export function ranked(moves: readonly Value[]): Value[] {
  return moves.toSorted((a, b) => Number(b.best) - Number(a.best) || b.score - a.score);
}

interface RankingProps {
  moves: readonly Value[];
  name(move: string): string;
  play(move: string): void;
}

/** The best moves with their values, each a button that plays it. */
export function Ranking({ moves, name, play }: RankingProps) {
  if (moves.length === 0) return null;
  return (
    <section class="analysis-ranking" aria-label={t("analysis.moves")}>
      <ol>
        {ranked(moves)
          .slice(0, longest)
          .map(({ move, message, words: english, outcome, best }, rank) => (
            <li key={rank}>
              <button type="button" data-best={best || undefined} onClick={() => play(move)}>
                <span class="clip-2">{name(move)}</span>
                {best && <small>{t("analysis.bestMark")}</small>}
                <b data-outcome={outcome}>{say(message, undefined, english)}</b>
              </button>
            </li>
          ))}
      </ol>
      {moves.length > longest && <p class="help">{t("analysis.more", { count: moves.length - longest })}</p>}
    </section>
  );
}
