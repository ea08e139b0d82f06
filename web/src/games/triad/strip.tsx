import type { Seat } from "../../shell/board";
import type { View } from "./types";
import { rules, words } from "./words";
import "./strip.css";

/** The running score, as a pip for each card, and the rules in force. It keeps step with the flips. */
export function Strip({ view, seats, near }: { view: View; seats: readonly Seat[]; near: number }) {
  const order = [near, 1 - near];
  const [mine = 0, theirs = 0] = order.map(
    (seat) =>
      (view.hands[seat]?.cards.length ?? 0) +
      view.cells.filter((cell) => cell.card && cell.owner === seat).length,
  );
  const inForce = [
    ...view.rules.map((rule) => rules[rule]?.label),
    view.replays > 0 && words.replay(view.replays),
    view.trade && words.trade(view.trade.rule),
  ].filter(Boolean);

  return (
    <div class="triad-strip">
      <p
        class="triad-score"
        role="img"
        aria-label={words.score(order.map((seat, i) => [seats[seat]?.name ?? "", i ? theirs : mine]))}
      >
        <b>{mine}</b>
        {Array.from({ length: mine + theirs }, (_, i) => (
          <i key={i} data-owner={order[Number(i >= mine)]} />
        ))}
        <b>{theirs}</b>
      </p>
      {inForce.length > 0 && <p class="triad-rules">{inForce.join(" · ")}</p>}
    </div>
  );
}
