// The names of cards, places and rules, in the page's language.
import { list, lookup, t } from "../../language";
import { cellNames } from "./moves";
import type { Card } from "./types";

export const rank = (n: number): string => (n === 10 ? "A" : String(n));
export const signed = (n: number): string => (n > 0 ? `+${n}` : `−${-n}`);

/** Returns a card's name, or its ranks if it is not of the set. */
export const nameOf = (card: Card): string => lookup(`triad.card.${card.id}`) ?? card.code;

/** Lists cards, or counts them if they are too many to read. */
export const names = (cards: readonly Card[]): string =>
  cards.length > 2 ? t("triad.cardCount", { count: cards.length }) : list(cards.map(nameOf));

export const rivalName = (id: string): string => lookup(`triad.rival.${id}`) ?? id;

/** Such as "at the top left". */
export const placeOf = (cell: number): string => lookup(`triad.place.${cellNames[cell]}`) ?? "";

/** Such as "top left". */
export const cellName = (cell: number): string => lookup(`triad.cell.${cellNames[cell]}`) ?? "";

/** An element that a person made up keeps the name that they typed. */
export const elementName = (element: string): string => lookup(`triad.element.${element}`) ?? element;

/** Joins what a screen reader hears of one thing. */
export const labelOf = (...parts: readonly (string | false | undefined)[]): string =>
  parts.filter(Boolean).join("; ");

/** Returns all that a card shows. */
export function cardLabel(card: Card, bonus = 0): string {
  const [top = "", right = "", bottom = "", left = ""] = card.ranks.map(rank);
  return labelOf(
    t("triad.board.card", { name: nameOf(card), top, right, bottom, left }),
    card.element && elementName(card.element),
    bonus !== 0 && signed(bonus),
  );
}

/** The switches, as the server names them. */
export const ruleNames = [
  "same",
  "same-wall",
  "plus",
  "elemental",
  "reverse",
  "fallen-ace",
  "ascension",
  "descension",
  "random",
  "order",
  "chaos",
  "swap",
  "sudden-death",
];

export const ruleLabel = (rule: string): string => lookup(`triad.rule.${rule}`) ?? rule;
export const ruleHelp = (rule: string): string => lookup(`triad.ruleHelp.${rule}`) ?? "";
export const revealLabel = (reveal: string): string => lookup(`triad.reveal.${reveal}`) ?? reveal;
export const tradeLabel = (trade: string): string => lookup(`triad.trade.${trade}`) ?? trade;
export const tradeHelp = (trade: string): string => lookup(`triad.tradeHelp.${trade}`) ?? "";

/** A trade rule in a few words, such as "Winner takes a card". */
export const stakeLabel = (trade: string): string => lookup(`triad.stake.${trade}`) ?? "";
