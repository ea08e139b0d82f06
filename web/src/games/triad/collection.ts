import { api } from "../../link/api";
import type { Collection } from "./types";

export const deckSize = 6;

export const fetchCollection = (): Promise<Collection> => api.kept("triad");

/** Stores a deck. An empty one is always the best. */
export const saveDeck = (deck: readonly number[]): Promise<Collection> => api.editKept("triad", { deck });
