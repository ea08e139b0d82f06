// A puzzle is at p/ID. g/GAME/puzzles leads to the next one, and g/GAME/puzzles/daily shows today's.
// A theme and a level in the query are handed on from puzzle to puzzle.
import type { Schemas } from "../../link/types";

export type Wish = Schemas["Wish"];

/** Reads a wish, and drops a level that there cannot be. */
export function wishOf(query: URLSearchParams): Wish {
  const level = Number(query.get("level"));
  return {
    theme: query.get("theme") ?? undefined,
    level: Number.isInteger(level) && level >= 1 && level <= 10 ? level : undefined,
    after: query.get("after") ?? undefined,
  };
}

function queryOf(wish: Wish): string {
  const given = Object.entries(wish).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

export const nextPath = (game: string, wish: Wish): string => `g/${game}/puzzles${queryOf(wish)}`;

export const puzzlePath = (id: string, { theme, level }: Wish = {}): string =>
  `p/${id}${queryOf({ theme, level })}`;

/** Returns the date where the player is, as the API spells it. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
