// What the player keeps, and the adviser's word on it.
import { api } from "../../link/api";
import { call } from "../../link/call";
import type { Advice, AdviceRequest, Card, Collection, DeckChange } from "./types";

export const fetchCollection = (): Promise<Collection> => api.kept("triad");

export const changeDeck = (change: DeckChange): Promise<Collection> => api.editKept("triad", change);

export const fetchAdvice = (request: AdviceRequest): Promise<Advice> =>
  call("POST /me/kept/{game}/advice", { game: "triad" }, request) as Promise<Advice>;

export const cardsOf = ({ cards }: Pick<Collection, "cards">, ids: readonly number[]): Card[] =>
  ids.flatMap((id) => cards[id - 1]?.card ?? []);

/** Returns those of some cards that the player has no copy of. */
export const missingOf = (collection: Collection, ids: readonly number[]): Card[] =>
  cardsOf(collection, ids).filter(({ id = 0 }) => collection.cards[id - 1]?.owned === 0);

export const rivalPage = (id: string): string => `g/triad/rivals?rival=${id}`;
