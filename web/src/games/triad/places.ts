// The places of a deck while it is being changed. A card that leaves one empties it and nothing slides along,
// so a second tap there meets no other card.

export const handSize = 5;

/** A card's id for each of the hand's places and then the spare's, or 0 for an empty place. */
export type Places = readonly number[];

/** The card that is picked up: from a place of the deck, or by its id from the catalogue. */
export type Picked = { place: number } | { id: number } | undefined;

export interface Building {
  places: Places;
  picked?: Picked;
}

export const placesOf = (deck: readonly number[]): Places =>
  Array.from({ length: handSize + 1 }, (_, place) => deck[place] ?? 0);

export const deckOf = (places: Places): number[] => places.filter((id) => id > 0);

export const copiesIn = (places: Places, id: number): number => places.filter((other) => other === id).length;

export const swapped = (places: Places, a: number, b: number): Places =>
  places.with(a, places[b] ?? 0).with(b, places[a] ?? 0);

/** Puts a card in a place. If every copy is in the deck already, one of them moves there. */
export function withCard(places: Places, place: number, id: number, owned: number): Places {
  return copiesIn(places, id) < owned
    ? places.with(place, id)
    : swapped(places, place, places.lastIndexOf(id));
}

/** A tap on a place picks its card up, puts the picked card there, or as a second tap takes its card out. */
export function tapPlace({ places, picked }: Building, place: number): Building {
  if (!picked) return { places, picked: places[place] ? { place } : undefined };
  if ("id" in picked) return { places: places.with(place, picked.id) };
  return { places: picked.place === place ? places.with(place, 0) : swapped(places, place, picked.place) };
}

/** A tap in the catalogue fills a gap in the hand, or picks the card up. It never fills the spare's place unasked. */
export function tapCard({ places, picked }: Building, id: number, owned: number): Building {
  if (picked && ("id" in picked ? picked.id : places[picked.place]) === id) return { places };
  if (picked && "place" in picked) return { places: withCard(places, picked.place, id, owned) };
  if (copiesIn(places, id) >= owned) return { places, picked: { place: places.lastIndexOf(id) } };
  const gap = places.slice(0, handSize).indexOf(0);
  return gap >= 0 ? { places: places.with(gap, id) } : { places, picked: { id } };
}
