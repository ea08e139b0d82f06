import type { FourinarowEvent as Event, FourinarowView as View } from "../../link/api.gen";

export type { Event, View };

export const columns = ["1", "2", "3", "4", "5", "6", "7"] as const;
export const height = 6;

/** A cell. Columns count from 0 at the left, and rows from 0 at the bottom. */
export interface Place {
  column: number;
  row: number;
}

/** A disc at rest. */
export interface Placed extends Place {
  seat: number;
  /** Its cell, as events and marks name it. */
  cell: string;
}

/** Returns the cell that events and marks call `name`. */
export const place = (name: string): Place => ({ column: name.charCodeAt(0) - 97, row: Number(name[1]) - 1 });

/** Returns the discs of a view in the order dropped, and then those of `pending` moves. */
export function discsOf({ moves, first }: View, pending: readonly string[]): Placed[] {
  const discs: Placed[] = [];
  for (const move of [...moves, ...pending]) {
    const column = Number(move) - 1;
    const row = discs.filter((disc) => disc.column === column).length;
    const cell = `${"abcdefg"[column]}${row + 1}`;
    if (row < height) discs.push({ column, row, cell, seat: (first + discs.length) % 2 });
  }
  return discs;
}
