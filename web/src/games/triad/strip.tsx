import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Seat } from "../../board/contract";
import { t } from "../../language";
import type { View } from "./types";
import { revealLabel, ruleLabel, stakeLabel } from "./words";
import "./strip.css";

interface StripProps {
  view: View;
  seats: readonly Seat[];
  near: number;
  reveal: string;
  practice?: boolean;
  /** Shown on a line of its own, for which the cards make room. */
  note?: ComponentChildren;
  /** Shown in place of the rules. */
  children?: ComponentChildren;
}

/** The running score, as a pip for each card, and every rule in force. It keeps step with the flips. */
export function Strip({ view, seats, near, reveal, practice, note, children }: StripProps) {
  const order = [near, 1 - near];
  const [mine = 0, theirs = 0] = order.map(
    (seat) =>
      (view.hands[seat]?.cards.length ?? 0) +
      view.cells.filter((cell) => cell.card && cell.owner === seat).length,
  );
  const [first = "", second = ""] = order.map((seat) => seats[seat]?.name);
  const terms = [
    ...view.rules.map(ruleLabel),
    reveal !== "all" && revealLabel(reveal),
    view.replays > 0 && t("triad.board.replay", { number: view.replays }),
    view.trade && !practice && stakeLabel(view.trade.rule),
  ].filter((term) => typeof term === "string");

  // The rules take the lines that they need, and the cards are sized to what is left.
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = strip.current;
    if (!element) return;
    const measure = (): void =>
      element.parentElement?.style.setProperty("--strip", `${element.offsetHeight}px`);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={strip} class="triad-strip">
      <p class="triad-score" role="img" aria-label={t("triad.board.score", { first, mine, second, theirs })}>
        <b>{mine}</b>
        {Array.from({ length: mine + theirs }, (_, i) => (
          <i key={i} data-owner={order[Number(i >= mine)]} />
        ))}
        <b>{theirs}</b>
      </p>
      {children ||
        (terms.length > 0 && (
          <ul class="triad-rules" aria-label={t("triad.editor.rules")}>
            {terms.map((term) => (
              <li key={term}>{term}</li>
            ))}
          </ul>
        ))}
      {note}
    </div>
  );
}
