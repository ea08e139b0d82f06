// Names, lists, numbers and times as the page's language writes them.
import { locale } from "./current";
import type { Person } from "./types";

/** The blocks of the right-to-left scripts, and the characters that set a direction. */
const rightToLeft =
  /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps right-to-left text from reordering the words, digits and punctuation around it. */
export function isolate(text: string): string {
  return rightToLeft.test(text) ? `\u2068${text}\u2069` : text;
}

/** Such as "Ada, Bo and Cy". A "unit" list has no conjunction in English. */
export function list(items: readonly (string | Person)[], type: "and" | "or" | "unit" = "and"): string {
  const types = { and: "conjunction", or: "disjunction", unit: "unit" } as const;
  const names = items.map((item) => isolate(typeof item === "string" ? item : item.name));
  return new Intl.ListFormat(locale, { type: types[type] }).format(names);
}

/** Such as "1,200". In a plural, `#` does the same. */
export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(locale, options);
}

/** Such as "now" or "5 minutes ago", for a time in RFC 3339. */
export function ago(when: string): string {
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  const minutes = Math.round((Date.now() - Date.parse(when)) / 60_000);
  if (minutes < 1) return relative.format(0, "second");
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 24 * 60) return relative.format(-Math.round(minutes / 60), "hour");
  return relative.format(-Math.round(minutes / (24 * 60)), "day");
}

/** Puts whole sentences one after another, leaving out the absent ones. Japanese has no space between them. */
export function sentences(...all: readonly (string | false | null | undefined)[]): string {
  return all
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

/** Starts a text with a capital, for a name such as "the fox" that also stands inside sentences. */
export function capital(text: string): string {
  return text.replace(/^[¡¿]?./u, (first) => first.toLocaleUpperCase(locale));
}

/** Cuts a name to what a headline has room for: between two words, if it can be. */
export function shortName(name: string): string {
  if (name.length <= 15) return name;
  // Firefox has Intl.Segmenter from version 125. Before that, a cut may fall inside a compound emoji.
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment)
    : [...name];
  if (letters.length <= 15) return name;
  const end = letters.slice(0, 14).findLastIndex((letter) => letter === " " || letter === "-");
  return end >= 3 ? letters.slice(0, end).join("") : `${letters.slice(0, 11).join("")}…`;
}
