import type { Options, Telling } from "../../board/contract";
import { type Person, t } from "../../language";
import { type Event, isChoice, type View } from "./view";

/** A move as its button names it. */
export function moveName(move: string): string {
  if (move === "black") return t("gomoku.takeBlack");
  if (move === "white") return t("gomoku.takeWhite");
  return move === "add" ? t("gomoku.addTwo") : move;
}

/** A move within a sentence, where a button's words need quotation marks. */
export const describeMove = (move: string): string =>
  isChoice(move) ? t("gomoku.quoted", { label: moveName(move) }) : move;

export function describe({ type, seat, cell = "", colour, lines }: Event, telling: Telling<View>): string {
  const who = telling.who(seat);
  const black = colour === "black";
  switch (type) {
    case "stone":
      return black ? t("gomoku.placedBlack", { who, cell }) : t("gomoku.placedWhite", { who, cell });
    case "choose":
      return black ? t("gomoku.tookBlack", { who }) : t("gomoku.tookWhite", { who });
    case "add":
      return t("gomoku.added", { who });
    case "win":
      return t("gomoku.won", { who, from: lines?.[0]?.[0] ?? "", to: lines?.[0]?.at(-1) ?? "" });
    case "draw":
      return t("gomoku.full");
  }
}

/** Swap2 settles the colours with five stones down at most, so by this many each side has played its own. */
const coloursKnown = 7;

/** What the seat to move is to do, in a few words, while an opening rule holds or its colour is news. */
export function prompt({ phase, next, cells }: View, { opening }: Options): string | null {
  switch (phase) {
    case "centre":
      return t("gomoku.promptCentre");
    case "outside":
      return t("gomoku.promptOutside");
    case "place":
    case "add":
      return next === "black" ? t("gomoku.promptBlack") : t("gomoku.promptWhite");
    case "choose":
    case "choose-again":
      return t("gomoku.promptChoose");
    case "play":
      if (opening !== "swap2" || cells.replaceAll(".", "").length >= coloursKnown) return null;
      return next === "black" ? t("gomoku.promptPlayBlack") : t("gomoku.promptPlayWhite");
  }
}

/** Why the opening rule forbids a free crossing. */
export function whyNot({ phase }: View): string | null {
  switch (phase) {
    case "centre":
      return t("gomoku.mustCentre");
    case "outside":
      return t("gomoku.mustOutside");
    case "choose":
      return t("gomoku.mustChoose");
    case "choose-again":
      return t("gomoku.mustChooseAgain");
    default:
      return null;
  }
}

/** The opening rule that holds now, as `who` is to follow it. */
export function openingNote({ phase }: View, who: Person): string | null {
  switch (phase) {
    case "centre":
      return t("gomoku.noteCentre");
    case "outside":
      return t("gomoku.noteOutside");
    case "place":
      return t("gomoku.notePlace", { who });
    case "add":
      return t("gomoku.noteAdd", { who });
    case "choose":
    case "choose-again":
      return t("gomoku.noteChoose", { who });
    case "play":
      return null;
  }
}
