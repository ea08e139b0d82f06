import { Avatar } from "../../board/kit";
import { t } from "../../language";
import { seatColour } from "../parts/plates";
import type { Reading } from "./caption";
import { isError, type Judged } from "./story";
import "./graph.css";

/** Returns each seat's part of the graph's height. A lone seat leaves the rest empty. */
function partsOf(standing: readonly number[]): number[] {
  const total = standing.reduce((sum, each) => sum + each, 0);
  if (standing.length === 1) return [...standing];
  return standing.map((each) => (total > 0 ? each / total : 1 / standing.length));
}

/** Returns who is ahead after a move, in words. */
function leadOf({ story }: Reading, move: Judged | undefined): string | undefined {
  if (!move || move.standing.length < 2) return undefined;
  const [first = 0, second = 0] = partsOf(move.standing).sort((a, b) => b - a);
  const leader = move.standing.indexOf(Math.max(...move.standing));
  return first - second < 0.1 ? t("review.level") : t("review.ahead", { who: story.telling.who(leader) });
}

/** Who was winning, as one band for each seat. It is also the slider that picks the move. */
export function Graph(reading: Reading) {
  const { story, verdicts, journey } = reading;
  const { at, end } = journey;
  const { seats, you } = story;
  const { moves, complete } = verdicts;
  // This screen's band is at the bottom, so that up is good.
  const order = seats.map((_, i) => (i + (you[0] ?? 0)) % seats.length);

  // The judge works backwards. What it has yet to reach is left blank.
  const first = complete ? 0 : moves.findIndex((move) => move);
  const x = (frame: number): number => (100 * frame) / end;
  let parts = seats.map(() => (seats.length > 1 ? 1 / seats.length : 0));
  const columns = [...moves, undefined].map((move, frame) => {
    if (move) parts = partsOf(move.standing);
    let top = 100;
    const edges = order.map((seat) => (top -= 100 * (parts[seat] ?? 0)));
    return { frame, edges: [100, ...edges] };
  });
  const drawn = first < 0 ? [] : columns.slice(first);
  const line = (edge: number): string[] => drawn.map(({ frame, edges }) => `${x(frame)},${edges[edge]}`);

  const where =
    at === end
      ? t("review.summary")
      : at === 0
        ? t("review.deal")
        : t("review.move", { number: at, total: end - 1 });
  return (
    <div class="review-graph" data-dense={end > 45} data-crowded={seats.length > 3}>
      <div class="review-plot" data-complete={complete}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {order.map((seat, i) => (
            <polygon
              key={seat}
              style={seatColour(seat)}
              points={[...line(i), ...line(i + 1).reverse()].join(" ")}
            />
          ))}
          {seats.length === 2 && <path d="M0 50H100" />}
          {order.slice(0, Math.max(1, seats.length - 1)).map((seat, i) => (
            <polyline key={seat} points={line(i + 1).join(" ")} />
          ))}
        </svg>
      </div>
      <div class="review-legend" style={{ "--seats": seats.length }}>
        {order.map((seat) => (
          <span key={seat} style={seatColour(seat)}>
            <Avatar seat={seats[seat] ?? { avatar: "" }} />
          </span>
        ))}
      </div>
      <div class="review-pins">
        <span class="review-cursor" style={{ left: `${x(at)}%` }} />
        {moves.map((move, frame) => {
          if (!move || !isError(move)) return null;
          const edges = columns[frame]?.edges ?? [];
          const edge = Math.min(order.indexOf(move.seat) + 1, Math.max(1, seats.length - 1));
          return (
            <span
              key={frame}
              class="review-pin"
              data-verdict={move.verdict}
              data-decider={frame === verdicts.decider}
              style={{ left: `${x(frame)}%`, top: `clamp(6px, ${edges[edge]}%, 100% - 6px)` }}
            />
          );
        })}
      </div>
      <input
        type="range"
        min={0}
        max={end}
        value={at}
        aria-label={t("review.graph")}
        aria-valuetext={[where, leadOf(reading, moves[at])].filter(Boolean).join(", ")}
        onInput={(event) => journey.open(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
