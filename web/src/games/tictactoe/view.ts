export type { TictactoeEvent as Event, TictactoeView as View } from "../../link/api.gen";

/** A column's letter, from 0 at the left. */
export const letter = (x: number): string => String.fromCharCode(97 + x);

/** A cell's name, as moves spell it. */
export const cellName = (x: number, y: number): string => `${letter(x)}${y + 1}`;

/** A named cell's column and row, from 0 at the top left. */
export const place = (name: string): [x: number, y: number] => [
  name.charCodeAt(0) - 97,
  Number(name.slice(1)) - 1,
];
