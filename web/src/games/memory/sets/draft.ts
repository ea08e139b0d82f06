// A set as it is being edited, and as the room is sent it.
import type { Schemas } from "../../../link/types";
import type { Photos } from "../photos";
import type { Pair } from "../types";
import type { Crop } from "./pixels";

export type Separator = NonNullable<Schemas["Draft"]["separator"]>;

/** What is typed. It is small enough to be kept in the browser until it is saved. */
export interface Typed {
  name: string;
  text: string;
  /** These two are absent while the room works them out. */
  separator?: Separator;
  heading?: boolean;
  languages: Schemas["Languages"];
}

export interface DraftPhoto {
  /** Stays the same while it is edited. */
  key: string;
  /** The room's id for what `address` shows, once it is stored. */
  id?: string;
  /** The square picture. Null if a stored one could not be fetched. */
  address: string | null;
  label: string;
  /** The other card. Without one, that is the photo again. */
  partner?: Pair["b"];
  /** The whole picture, for as long as the page is open, and the part of it that is used. */
  whole?: Blob;
  crop?: Crop;
}

export interface Draft extends Typed {
  photos: readonly DraftPhoto[];
  /** Pairs that the editor has no form for, which a program made. They are kept as they are. */
  others: readonly Pair[];
}

export const blank: Draft = { name: "", text: "", languages: {}, photos: [], others: [] };

/** Writes pairs of words as a list that reads back as the same pairs. */
export function listOf(pairs: readonly Pair[]): Pick<Typed, "text" | "separator" | "heading"> {
  const texts = pairs.flatMap(({ a, b }) => [a.text, b.text]);
  // Digits and signs at the start could pass for numbering, or for a header.
  const plain = texts.every((text) => !/[=＝]|^(\(?\d+[.)．）]|[-*•·・–◦▪#"])/u.test(text));
  const write = (line: (pair: Pair) => string) => pairs.map(line).join("\n");
  if (pairs.length === 0) return { text: "" };
  if (plain && pairs.every(({ a, b }) => a.text === b.text))
    return { text: write(({ a }) => a.text), separator: "none", heading: false };
  if (plain)
    return { text: write(({ a, b }) => `${a.text} = ${b.text}`), separator: "equals", heading: false };
  const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;
  return {
    text: write(({ a, b }) => `${quoted(a.text)}; ${quoted(b.text)}`),
    separator: "semicolon",
    heading: false,
  };
}

/** Returns a stored set as the editor holds it. */
export function draftOf({ name, languages, pairs }: Schemas["Set"], addresses: Photos): Draft {
  const hasForm = ({ a, b }: Pair): boolean =>
    Boolean(a.photo) && (!b.photo || (b.photo === a.photo && b.text === a.text));
  const photos = pairs.filter(hasForm).map(
    ({ a: { photo: id = "", text }, b }): DraftPhoto => ({
      key: id,
      id,
      address: addresses[id] ?? null,
      label: text,
      partner: b.photo ? undefined : b,
    }),
  );
  const words = pairs.filter(({ a, b }) => !a.photo && !b.photo);
  const others = pairs.filter((pair) => !hasForm(pair) && !words.includes(pair));
  return { name, languages, photos, others, ...listOf(words) };
}

/** Returns what the room is sent. `idOf` names each photo. */
export function bodyOf(
  { photos, others, ...typed }: Draft,
  idOf: (photo: DraftPhoto) => string,
): Schemas["Draft"] {
  const pairs = photos.map((photo): Pair => {
    const a = { text: photo.label, photo: idOf(photo) };
    return { a, b: photo.partner?.text.trim() ? photo.partner : a };
  });
  return { ...typed, pairs: [...pairs, ...others] };
}
