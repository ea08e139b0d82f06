// A question lives in the page's address: ?position=…&moves=a+b&first=1, with any other name being an option.
import type { Options } from "../../board/contract";

/** A position to analyse, and the moves played from it. */
export interface Question {
  options: Options;
  /** The seat that made the first move, if not seat 0. */
  first?: number;
  position: string;
  moves: readonly string[];
}

/** Returns the value of an option that is written as text. */
export function typed(text: string): string | number | boolean {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

/** Reads a question. Only the declared options count: mail and chat programs add names of their own to a link. */
export function questionOf(query: URLSearchParams, declared: readonly string[]): Question {
  const options = [...query].filter(([name]) => declared.includes(name));
  return {
    options: Object.fromEntries(options.map(([name, text]) => [name, typed(text)])),
    first: query.get("first") === "1" ? 1 : undefined,
    position: query.get("position") ?? "",
    moves: query.get("moves")?.split(" ").filter(Boolean) ?? [],
  };
}

/** Returns the route that asks a question about a game. */
export function pathOf(game: string, { options, first, position, moves }: Question): string {
  const fields = Object.entries({ ...options, first: first || "", position, moves: moves.join(" ") }).filter(
    ([, value]) => value !== "",
  );
  const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
  // Chat programs leave punctuation at the end out of a link, and read * and _ as emphasis.
  const safe = `?${query}`
    .replaceAll("%2F", "/")
    .replace(/[*_]|[./-]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return `g/${game}/analysis${fields.length > 0 ? safe : ""}`;
}

/** Returns the moves by which `later` goes on from `earlier`, or null if it does not. */
export function movesSince(earlier: Question, later: Question): readonly string[] | null {
  const start = { ...later, moves: later.moves.slice(0, earlier.moves.length) };
  return pathOf("", start) === pathOf("", earlier) ? later.moves.slice(earlier.moves.length) : null;
}
