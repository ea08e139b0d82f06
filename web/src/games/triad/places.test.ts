import { expect, test } from "vitest";
import { type Building, deckOf, tapCard, tapPlace, withCard } from "./places";

const full: Building = { places: [1, 2, 3, 4, 5, 6] };

test("a double tap takes one card out, and further taps take no more", () => {
  let deck = full;
  for (let tap = 0; tap < 4; tap++) deck = tapPlace(deck, 1);
  expect(deck.places).toEqual([1, 0, 3, 4, 5, 6]);
  expect(deckOf(deck.places)).toEqual([1, 3, 4, 5, 6]);
});

test("a new card goes where room was made for it", () => {
  expect(tapCard(tapPlace(tapPlace(full, 1), 1), 9, 1).places).toEqual([1, 9, 3, 4, 5, 6]);
});

test("with the hand full, a new card waits to be given a place", () => {
  const waiting = tapCard({ places: [1, 2, 3, 4, 5, 0] }, 9, 1);
  expect(waiting.places).toEqual([1, 2, 3, 4, 5, 0]);
  expect(tapPlace(waiting, 0)).toEqual({ places: [9, 2, 3, 4, 5, 0] });
  expect(tapCard(waiting, 9, 1).picked).toBeUndefined();
});

test("two places swap, the spare's too", () => {
  expect(tapPlace(tapPlace(full, 5), 0).places).toEqual([6, 2, 3, 4, 5, 1]);
});

test("a deck never gets more copies than are owned", () => {
  expect(withCard(full.places, 0, 3, 1)).toEqual([3, 2, 1, 4, 5, 6]);
  expect(withCard(full.places, 0, 3, 2)).toEqual([3, 2, 3, 4, 5, 6]);
  expect(tapPlace(tapCard(full, 3, 1), 0).places).toEqual([3, 2, 1, 4, 5, 6]);
});
