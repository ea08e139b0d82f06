import type { Seat } from "../../board/contract";
import { href } from "../../board/pages/route";
import type { View } from "./types";
import { rules, words } from "./words";
import "./strip.css";

/** How much the smallest phone can show. "How to play" has every rule that is in force. */
const phoneLetters = 46;

interface StripProps {
  view: View;
  seats: readonly Seat[];
  near: number;
  /** Whether to lead on to the rivals and the deck, once cards have been played for. */
  onward: boolean;
}

/** The running score, as a pip for each card, and the rules in force. It keeps step with the flips. */
export function Strip({ view, seats, near, onward }: StripProps) {
  const order = [near, 1 - near];
  const [mine = 0, theirs = 0] = order.map(
    (seat) =>
      (view.hands[seat]?.cards.length ?? 0) +
      view.cells.filter((cell) => cell.card && cell.owner === seat).length,
  );
  const labels = view.rules.map((rule) => rules[rule]?.label);
  const notes = [view.replays > 0 && words.replay(view.replays), view.trade && words.stakes[view.trade.rule]];
  const naming = (count: number): string =>
    [...labels.slice(0, count), count < labels.length && words.moreRules(labels.length - count), ...notes]
      .filter(Boolean)
      .join(" · ");
  const inForce = naming(labels.length);
  let named = labels.length;
  while (named > 0 && naming(named).length > phoneLetters) named--;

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
      {onward ? (
        <nav aria-label={words.onward.label}>
          <a class="button" href={href("g/triad/rivals")}>
            {words.ladder.title}
          </a>
          <a class="button" href={href("g/triad/cards")}>
            {words.onward.cards}
          </a>
        </nav>
      ) : (
        inForce && (
          <p class="triad-rules" title={inForce}>
            <span>{inForce}</span>
            <span>{naming(named)}</span>
          </p>
        )
      )}
    </div>
  );
}
