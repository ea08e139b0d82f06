import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRoving } from "../../shell/kit";
import { Face } from "./card";
import { fetchCollection } from "./collection";
import { takeMove } from "./moves";
import type { Card } from "./types";
import { nameOf, words } from "./words";
import "./spoils.css";

interface ChoiceProps {
  title: string;
  cards: readonly Card[];
  loser: number;
  legal: readonly string[];
  play(move: string): void;
}

/** The loser's cards, laid over the board for the winner to choose from. */
export function Offer({ title, cards, loser, legal, play }: ChoiceProps) {
  const item = useRoving(cards.length);
  const box = useRef<HTMLFieldSetElement>(null);
  const [missing, setMissing] = useState<readonly (number | undefined)[]>([]);
  const choosing = legal.length > 0;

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
          const isNew = missing.includes(card.id);
          return (
            <button
              key={`${card.code}/${cards.slice(0, i).filter((c) => c.code === card.code).length}`}
              type="button"
              {...item(i)}
              aria-label={words.spoils.take(words.card(card)) + (isNew ? `; ${words.isNew}` : "")}
              aria-disabled={!legal.includes(takeMove(card))}
              onClick={() => play(takeMove(card))}
            >
              <Face card={card} owner={loser} />
              {nameOf(card)}
              {isNew && <span class="triad-tag">{words.isNew}</span>}
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}

/** Cards that have just changed hands, turning to their new owner's colour. The log says it in words. */
export function Takings({ title, cards, winner }: { title: string; cards: readonly Card[]; winner: number }) {
  return (
    <div class="triad-spoils taken" aria-hidden="true" data-single={cards.length === 1}>
      <p>{title}</p>
      <div>
        {cards.map((card, i) => (
          <span key={i}>
            <span class="triad-laid" data-flip="across">
              <Face card={card} owner={winner} />
              <Face card={card} owner={1 - winner} />
            </span>
          </span>
        ))}
      </div>
    </div>
  );
}
