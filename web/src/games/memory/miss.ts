import { useEffect, useState } from "preact/hooks";
import { paced } from "../../board/kit";
import type { Card, View } from "./types";

/** How long a miss stays up when nobody taps. */
export const missMs = 1250;

/** At any speed, there must be time to see the cards. */
const leastMs = 700;

interface Miss {
  /** By place, as they are to be drawn. */
  cards: readonly Card[];
  /** Returns the place that the rules now give to the card drawn in a place. */
  actual(place: number): number;
  close(): void;
}

/**
 * The rules close and swap a miss at once. This holds it open, where it lay, until a pause has passed or `close`
 * is called. In a review it stays open, in the places that the marks refer to.
 */
export function useMiss(view: View, reviewing: boolean): Miss {
  const [closedTurn, setClosedTurn] = useState(0);
  const showing = view.missed.length > 0 && (reviewing || closedTurn !== view.turns);
  const close = (): void => setClosedTurn(view.turns);
  useEffect(() => {
    if (!showing || reviewing) return;
    const timer = setTimeout(close, Math.max(leastMs, paced(missMs)));
    return () => clearTimeout(timer);
  }, [showing, view.turns]);

  const [a, b] = showing && !reviewing ? view.swap : [];
  const actual = (place: number): number => (place === a ? b : place === b ? a : undefined) ?? place;
  const cards = view.cards.map((own, i): Card => {
    const card = view.cards[actual(i + 1) - 1] ?? own;
    const missed = showing && view.missed.find(({ id }) => id === card.id);
    return missed ? { ...missed, state: "open" } : card;
  });
  return { cards, actual, close };
}
