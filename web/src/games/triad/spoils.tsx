import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dip, usePress, useRoving } from "../../board/kit";
import { t } from "../../language";
import { Face } from "./card";
import { fetchCollection } from "./collection";
import { takeMove } from "./moves";
import type { Card } from "./types";
import { cardLabel, labelOf, nameOf } from "./words";

import "./spoils.css";

interface OfferProps {
  title: string;
  cards: readonly Card[];
  taken: readonly Card[];
  loser: number;
  /** Set if the chooser will not get the cards, so that none is tagged as new to them. */
  unkept?: boolean;
  legal: readonly string[];
  play(move: string): void;
}

/**
 * The loser's cards, laid over the board for the winner to choose from. Those already taken keep their
 * places, so that a second tap cannot land on another card.
 */
export function Offer({ title, cards, taken, loser, unkept, legal, play }: OfferProps) {
  const item = useRoving(cards.length);
  const press = usePress(play, dip);
  const box = useRef<HTMLFieldSetElement>(null);
  const [missing, setMissing] = useState<readonly (number | undefined)[]>([]);
  const choosing = legal.length > 0 && !unkept;

  useLayoutEffect(() => {
    // The board beneath has just gone inert, and would take the focus with it.
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest(".triad"))
      box.current?.querySelector("button")?.focus();
  }, []);
  useEffect(() => {
    if (!choosing) return;
    fetchCollection().then(
      (collection) =>
        setMissing(collection.cards.filter((entry) => entry.owned === 0).map((entry) => entry.card.id)),
      () => {}, // the choice can be made without the tags
    );
  }, [choosing]);

  return (
    <fieldset ref={box} class="triad-spoils" aria-label={title}>
      <p>{title}</p>
      <div>
        {cards.map((card, i) => {
          const copies = (list: readonly Card[]): number => list.filter(({ id }) => id === card.id).length;
          const gone = copies(cards.slice(0, i)) < copies(taken);
          const isNew = !gone && missing.includes(card.id);
          return (
            <button
              key={i}
              type="button"
              {...item(i)}
              aria-label={labelOf(
                t("triad.spoils.take", { card: cardLabel(card) }),
                isNew && t("triad.spoils.new"),
              )}
              aria-disabled={gone || !legal.includes(takeMove(card))}
              onClick={(click) => gone || press(takeMove(card), click)}
            >
              <Face card={card} owner={gone ? 1 - loser : loser} />
              {nameOf(card)}
              {isNew && <span class="triad-tag">{t("triad.spoils.new")}</span>}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

interface TakingsProps {
  title: string;
  cards: readonly Card[];
  winner: number;
  /** Whether this screen's player has won them. */
  prize: boolean;
}

/** Cards that have just changed hands, turning to their new owner's colour. The log says it in words. */
export function Takings({ title, cards, winner, prize }: TakingsProps) {
  const single = cards.length === 1;
  return (
    <div class="triad-spoils taken" aria-hidden="true" data-single={single} data-prize={prize}>
      {prize &&
        Array.from({ length: 12 }, (_, i) => <i key={i} class="triad-spark" style={{ "--spark": i }} />)}
      <p>{prize && single ? t("triad.spoils.yours") : title}</p>
      <div>
        {cards.map((card, i) => (
          <span key={i}>
            <span class="triad-laid" data-flip="across">
              <Face card={card} owner={winner} />
              <Face card={card} owner={1 - winner} />
            </span>
            {prize && <b>{nameOf(card)}</b>}
            {prize && single && t("triad.cards.level", { level: card.level ?? 0 })}
          </span>
        ))}
      </div>
    </div>
  );
}
