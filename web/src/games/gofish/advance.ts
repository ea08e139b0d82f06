import { sorted } from "./notation";
import type { Event, View } from "./types";

/** Returns the view partway through a move, once an event has happened. */
export function advance(before: View, event: Event, after: View): View {
  const view = structuredClone(before);
  const move = (seat: number, gained: boolean): void => {
    const hand = view.hands[seat];
    if (!hand) return;
    // A hidden hand lists no cards, though some that pass through it are seen.
    const open = hand.count > 0 ? hand.cards.length > 0 : event.cards.length > 0;
    hand.count += gained ? event.count : -event.count;
    if (!open) return;
    hand.cards = gained
      ? sorted([...hand.cards, ...event.cards])
      : hand.cards.filter((card) => !event.cards.includes(card));
  };

  switch (event.type) {
    case "ask":
      view.last = after.last;
      break;
    case "give":
      move(event.seat, false);
      move(event.other, true);
      break;
    case "draw":
    case "catch":
    case "refill":
    case "alone":
      move(event.seat, true);
      view.stock -= event.count;
      view.deck = view.deck.slice(event.count);
      break;
    case "book":
      move(event.seat, false);

      view.hands[event.seat]?.books.push(event.rank ?? "");
      break;
  }
  return view;
}
