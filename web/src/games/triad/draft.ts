// A position while it is being typed, and its JSON. Whether it is a possible one is for the server to say.
import type { Card } from "./types";

export interface Draft {
  rules: string[];
  /** Six boxes for each seat, some of them blank. */
  hands: string[][];
  cells: { card: string; owner: number; element: string }[];
  turn: number;
}

const text = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** Reads as much of a position as it can. */
export function readDraft(position: string): Draft {
  let json: {
    rules?: unknown;
    hands?: unknown[][];
    board?: { card?: unknown; owner?: unknown }[];
    elements?: unknown[];
    turn?: unknown;
  } = {};
  try {
    json = JSON.parse(position) ?? {};
  } catch {
    // The boxes start blank.
  }
  return {
    rules: Array.isArray(json.rules) ? json.rules.map(text) : [],
    hands: [0, 1].map((seat) => Array.from({ length: 6 }, (_, slot) => text(json.hands?.[seat]?.[slot]))),
    cells: Array.from({ length: 9 }, (_, cell) => ({
      card: text(json.board?.[cell]?.card),
      owner: Number(json.board?.[cell]?.owner === 1),
      element: text(json.elements?.[cell]),
    })),
    turn: Number(json.turn === 1),
  };
}

export function writeDraft({ rules, hands, cells, turn }: Draft): string {
  return JSON.stringify({
    rules,
    hands: hands.map((hand) => hand.filter((card) => card.trim())),
    board: cells.map(({ card, owner }) => (card.trim() ? { card, owner } : null)),
    elements: rules.includes("elemental") ? cells.map(({ element }) => element.trim() || null) : undefined,
    turn,
  });
}

/** Returns the card so far, with 0 for a rank that is still to come. */
export function previewOf(code: string): Card {
  const [ranks = "", element] = code.toLowerCase().split(":");
  return {
    code,
    ranks: [0, 1, 2, 3].map((side) => "123456789a".indexOf(ranks.trim()[side] ?? "?") + 1),
    element: element?.trim() || undefined,
  };
}

/** Whether more typing could make a card of this text. */
export const promising = (code: string): boolean => /^\s*([1-9a]{0,4}|[1-9a]{4}\s*:.*)\s*$/i.test(code);
