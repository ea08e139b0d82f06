import type { PieceProps } from "../../board/contract";
import { t } from "../../language";
import type { Colour, View } from "./view";
import "./stone.css";

export const stoneName = (colour: Colour): string =>
  colour === "black" ? t("gomoku.blackStone") : t("gomoku.whiteStone");

/** The stone that a seat plays with, half of each while that is not chosen. On the analysis board seat 0 has Black. */
export function Piece({ seat, seats, view }: PieceProps) {
  const black = seats ? ((view as View | undefined)?.black ?? -1) : 0;
  if (black < 0) return <span class="gomoku-stone gomoku-piece" data-colour="either" />;
  const colour = seat === black ? "black" : "white";
  return (
    <span class="gomoku-stone gomoku-piece" data-colour={colour} role="img" aria-label={stoneName(colour)} />
  );
}
