// The spelling of moves, and the views between a move's first event and its last.
import type { Card, Event, Held, View } from "./types";

export const cellNames = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];

const takePrefix = "take-";

export const placeMove = (card: Card, cell: number): string => `${card.code}@${cellNames[cell]}`;

export const takeMove = (card: Card): string => takePrefix + card.code;

/** Reads a move or a mark, which names a card, a cell or both. A missing cell is -1. */
export function readMove(text: string): { code: string; cell: number } {
  const at = text.lastIndexOf("@");
  const cell = cellNames.indexOf(text.slice(at + 1));
  return { code: cell < 0 ? text.replace(takePrefix, "") : text.slice(0, Math.max(at, 0)), cell };
}

/** Returns the card of a hand that the server takes a code to mean, when the hand has two copies. */
export function heldAs(hand: readonly Held[], code: string): Held | undefined {
  const copies = hand.filter((held) => held.card?.code === code);
  return copies.find((held) => held.forced) ?? copies.find((held) => held.public) ?? copies[0];
}

/** Returns the view with a card moved from a hand to a cell, and nothing flipped. */
export function withPlaced(view: View, seat: number, held: Held, cell: number): View {
  return {
    ...view,
    hands: view.hands.map((hand, i) =>
      i === seat ? { ...hand, cards: hand.cards.filter(({ slot }) => slot !== held.slot) } : hand,
    ),
    cells: view.cells.map((was, i) =>
      i === cell ? { ...was, card: held.card, bonus: held.bonus, owner: seat } : was,
    ),
  };
}

export function advance(before: View, event: Event, after: View): View {
  const { seat, cells = [], cards = [], slots = [], bonus } = event;
  switch (event.type) {
    case "place":
      return withPlaced(
        { ...before, turn: after.turn },
        seat,
        { slot: slots[0] ?? 0, card: cards[0], bonus, public: true },
        cells[0] ?? 0,
      );
    case "flip":
      return {
        ...before,
        cells: before.cells.map((was, i) => (cells.includes(i) ? { ...was, owner: seat } : was)),
      };
    case "full":
      return before;
    default:
      return after;
  }
}

/** Returns a card that the view shows, by its code. */
export function cardIn(view: View, code: string): Card | undefined {
  const places = [...view.cells, ...view.hands.flatMap((hand) => hand.cards)];
  return [...places.map((place) => place.card), ...(view.trade?.staked.flat() ?? [])].find(
    (card) => card?.code === code,
  );
}
