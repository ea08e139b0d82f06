// What boards share whose moves are cells named like "h8": names, labels, and aiming with a finger.
import { useRef, useState } from "preact/hooks";
import { say, t } from "../language";
import type { BoardProps, MoveValue } from "./contract";
import { animate, announce, sound } from "./kit";

/** A column's letter, from 0 at the left. */
export const letter = (x: number): string => String.fromCharCode(97 + x);

/** A cell's name, as moves spell it. */
export const cellName = (x: number, y: number): string => `${letter(x)}${y + 1}`;

/** A named cell's column and row, from 0 at the top left. */
export const place = (name: string): [x: number, y: number] => [
  name.charCodeAt(0) - 97,
  Number(name.slice(1)) - 1,
];

export const valueWords = ({ message, words }: MoveValue): string => say(message, undefined, words);

/** A value for a cell too small for words: a sign and the winner's moves, or the rank of a likely move. */
export function valueSign({ outcome, message }: MoveValue): string {
  const { moves, rank } = message.args ?? {};
  if (typeof rank === "number") return `#${rank}`;
  const sign = { win: "+", loss: "−", draw: "=", unknown: "" }[outcome];
  return typeof moves === "number" ? `${sign}${moves}` : sign;
}

/** What a board shows of a cell, beside what is on it. */
export interface CellState {
  last: boolean;
  won: boolean;
  value?: MoveValue;
  /** The kinds of the marks on it, with spaces between. */
  marks: string;
  /** Its place in the line that is being shown, from 1, or 0. */
  number: number;
  /** All of that in words, after the cell's name and what is on it. */
  label: string;
}

type Showing = Pick<BoardProps<unknown, unknown>, "marks" | "values" | "line">;

/** Returns a function that gives each cell's state. It is told what is on the cell, in words, if anything is. */
export function cellStates(
  { marks, values, line = [] }: Showing,
  last: string | undefined,
  won: readonly (readonly string[])[] | null | undefined,
): (name: string, holds?: string) => CellState {
  const winning = new Set(won?.flat());
  const markWords = { best: t("grid.markBest"), played: t("grid.markPlayed"), key: t("grid.markKey") };
  const free = t("grid.free");
  return (name, holds) => {
    const value = holds ? undefined : values[name];
    const kinds = marks.filter((mark) => mark.at === name).map((mark) => mark.kind);
    const number = line.indexOf(name) + 1;
    const label = [
      name,
      holds ?? free,
      name === last && t("grid.last"),
      winning.has(name) && t("grid.winning"),
      number > 0 && t("grid.numbered", { number }),
      value && valueWords(value),
      value?.best && t("grid.best"),
      ...kinds.map((kind) => markWords[kind]),
    ]
      .filter(Boolean)
      .join(", ");
    return { last: name === last, won: winning.has(name), value, marks: kinds.join(" "), number, label };
  };
}

/** On cells narrower than this many pixels a finger aims with one tap, and plays with a second. */
const fingerWidth = 30;

interface Aim {
  /** The cell that one more tap plays, or "". */
  aimed: string;
  /** For the element around the cells' buttons, whose values are their names. */
  handlers: { onClick(event: MouseEvent): void; onPointerDown(event: PointerEvent): void };
}

/**
 * Turns taps into moves. A tap on a cell that is taken shakes it, unless it repeats the last move. `forbidden` hears
 * of a tap, on the player's turn, on a free cell that may not be played.
 */
export function useAim(
  { legal, pending, play }: Pick<BoardProps<unknown, unknown>, "legal" | "pending" | "play">,
  last: string | undefined,
  taken: (name: string) => boolean,
  forbidden?: () => void,
): Aim {
  const byFinger = useRef(false);
  const [aim, setAim] = useState("");
  const aimed = legal.includes(aim) ? aim : "";

  function onClick({ target }: MouseEvent): void {
    const button = (target as Element).closest("button");
    if (!button) return;
    const name = button.value;
    const aiming =
      byFinger.current && button.offsetWidth < fingerWidth && name !== aimed && legal.includes(name);
    byFinger.current = false;
    setAim(aiming ? name : "");
    if (aiming) {
      sound("tap");
    } else if (!taken(name)) {
      if (legal.length > 0 && pending.length === 0 && !legal.includes(name)) forbidden?.();
      else play(name);
    } else if (legal.length > 0 && name !== last && !pending.includes(name)) {
      animate(button, { transform: ["none", "translateX(-5%)", "translateX(5%)", "none"] }, 220);
      announce(t("grid.isTaken", { cell: name }));
    }
  }
  function onPointerDown({ pointerType }: PointerEvent): void {
    byFinger.current = pointerType === "touch";
  }
  return { aimed, handlers: { onClick, onPointerDown } };
}
