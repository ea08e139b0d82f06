// What the cards show: the game's own pictures, or the sides of a set's pairs.
import { lookup, t } from "../../language";
import type { Pair, Side, View } from "./types";

/** A card or an event that may name a face. */
interface Showing {
  face?: string;
  side?: "a" | "b";
}

/** One side of a set's pair, with the language that it is spoken in. */
export interface Content extends Side {
  language?: string;
}

export const pairOf = (view: View, face: string | undefined): Pair | undefined =>
  view.set?.pairs.find(({ a }) => a.text === face);

/** Returns what a card of a set shows. */
export function contentOf(view: View, { face, side = "a" }: Showing): Content | undefined {
  const pair = pairOf(view, face);
  return pair && { ...pair[side], language: view.set?.languages[side] };
}

/** Names what one card shows, and never the other side of its pair. */
export function cardName(view: View, card: Showing): string {
  const content = contentOf(view, card);
  if (content) return content.photo ? t("memory.card.photo", { label: content.text }) : content.text;
  return pictureName(card.face ?? "");
}

/** Names all the cards of a face. */
export function faceName(view: View, face: string): string {
  const pair = pairOf(view, face);
  if (!pair) return pictureName(face);
  return pair.a.text === pair.b.text ? face : t("memory.bothSides", { a: face, b: pair.b.text });
}

export const pictureName = (face: string): string =>
  lookup(`memory.picture.${face.replaceAll(" ", "-")}`) ?? face;
