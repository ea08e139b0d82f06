import { locale, t } from "../../language";
import type { Standing } from "./card";

/** The least span of points that the graph's height stands for, so that a steady rating looks steady. */
const leastSpan = 200;

/** A rating over time. The rounds are evenly spaced, since people play in bursts. */
export function RatingGraph({ history }: { history: Standing["history"] }) {
  const ratings = history.map(({ rating }) => rating);
  const [low, best] = [Math.min(...ratings), Math.max(...ratings)];
  const span = Math.max(best - low, leastSpan);
  const y = (rating: number): number => 50 - (84 * (rating - (low + best) / 2)) / span;
  const points = ratings.map((rating, i) => `${(100 * i) / (ratings.length - 1)},${y(rating)}`).join(" ");
  const day = (index: number): string =>
    new Date(history.at(index)?.at ?? 0).toLocaleDateString(locale, { day: "numeric", month: "short" });
  return (
    <figure class="progress-graph">
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t("progress.graph", { first: ratings[0] ?? 0, last: ratings.at(-1) ?? 0, best })}
      >
        <polygon points={`0,100 ${points} 100,100`} />
        <polyline points={points} />
      </svg>
      <figcaption class="help">
        <span>{day(0)}</span>
        {day(-1) !== day(0) && <span>{day(-1)}</span>}
      </figcaption>
    </figure>
  );
}
