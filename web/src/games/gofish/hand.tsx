import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Mark } from "../../board/contract";
import { useRoving } from "../../board/kit";
import { lookup, t } from "../../language";
import { Card, TableOptions, Tile } from "./card";
import { layOut } from "./layout";
import { rankOf, ranks } from "./notation";
import { amount } from "./words";
import "./hand.css";

interface HandProps {
  seat: number;
  name: string;
  count: number;
  /** The books to show off in place of cards, once the round is over. */
  trophies: readonly string[];
  /** Empty if they are face down. */
  cards: readonly string[];
  picked: string | null;
  active: boolean;
  markOf(rank: string): Mark["kind"] | undefined;
  pick(rank: string, click: MouseEvent): void;
}

/** The hand at the near edge, with one button for each rank. */
export function Hand({ seat, name, count, cards, trophies, picked, active, markOf, pick }: HandProps) {
  const options = useContext(TableOptions);
  const box = useRef<HTMLFieldSetElement>(null);
  const [[width, height], resize] = useState<[number, number]>([0, 0]);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void => resize([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  // Nothing is drawn until the box is measured, or it would glide in from the corner.
  const piles = (width > 0 ? ranks : [])
    .map((rank) => cards.filter((card) => rankOf(card) === rank))
    .filter((p) => p.length > 0);
  const hidden = width > 0 && cards.length === 0 && count > 0;
  const sizes = hidden ? [count] : [...piles.map((pile) => pile.length), ...trophies.map(() => 1)];
  const layout = layOut(sizes, width, height);
  const item = useRoving(piles.length);
  const place = (i: number) => ({ translate: `${layout.piles[i]?.x}px ${layout.piles[i]?.y}px`, "--i": i });

  return (
    <fieldset
      ref={box}
      class="gf-hand"
      aria-label={t("gofish.hand", { who: name, count })}
      data-place={`hand ${seat}`}
      style={{ "--card": `${layout.card}px`, "--peek": `${layout.peek}px` }}
    >
      {hidden && (
        <div class="gf-pile" style={place(0)}>
          {Array.from({ length: count }, (_, i) => (
            <span key={i}>
              <Card />
            </span>
          ))}
        </div>
      )}
      {trophies.map((rank, i) => (
        <div key={`book ${i}`} class="gf-pile gf-trophy" style={place(i)}>
          <Tile rank={rank} />
        </div>
      ))}
      {piles.map((pile, i) => {
        const rank = rankOf(pile[0] ?? "");
        const mark = markOf(rank);
        const held = t("gofish.pile", { cards: amount(pile.length, rank, options) });
        return (
          <button
            key={rank}
            type="button"
            class="gf-pile"
            style={place(i)}
            data-mark={mark}
            aria-label={mark ? lookup(`gofish.mark.${mark}`, { rank: held }) : held}
            aria-pressed={picked === rank}
            aria-disabled={!active}
            onClick={(event) => active && pick(rank, event)}
            {...item(i)}
          >
            {pile.map((card) => (
              <span key={card} data-place={card}>
                <Card card={card} />
              </span>
            ))}
          </button>
        );
      })}
    </fieldset>
  );
}
