// The routes of the sets' pages. The link for pupils is shared, so its form never changes.
import type { Options } from "../../../board/contract";

const page = "g/memory/sets";

export const addresses = {
  list: page,
  make: `${page}?new`,
  show: (id: string): string => `${page}?id=${id}`,
  edit: (id: string): string => `${page}?edit=${id}`,
  copy: (id: string): string => `${page}?copy=${id}`,
  /** Starts a round for whoever opens it. */
  play: (id: string, pace: Pace): string => `${page}?play=${id}&mode=${pace}`,
  /** The set-up form, with the set chosen and seats for others. */
  setUp: (id: string): string => `g/memory?set=${id}&with=friends`,
};

/** The ways to play alone that a link can name. */
export const paces = {
  calm: { mode: "custom", match: 2, faces: 8, seconds: 0, swaps: false },
  easy: { mode: "easy" },
  medium: { mode: "medium" },
  hard: { mode: "hard" },
  insane: { mode: "insane" },
} as const satisfies Record<string, Options>;

export type Pace = keyof typeof paces;
