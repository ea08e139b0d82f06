import type { Mark, Options, Telling } from "../../board/contract";
import { lookup, number, t } from "../../language";
import { cardName, faceName } from "./faces";
import type { Card, Event, View } from "./types";

/** What each named mode fixes, as the rules have it. */
export const modes = {
  easy: { match: 2, faces: 8, seconds: 60, swaps: false },
  medium: { match: 2, faces: 8, seconds: 40, swaps: false },
  hard: { match: 2, faces: 8, seconds: 45, swaps: true },
  insane: { match: 3, faces: 8, seconds: 120, swaps: true },
} as const;

export type Mode = keyof typeof modes;

/** Returns options with whatever their mode fixes in place. */
export const inForce = (options: Options): Options => ({ ...options, ...modes[options.mode as Mode] });

export const modeName = (mode: string): string => lookup(`memory.mode.${mode}`) ?? mode;

/** Such as "12 pairs". */
export const sizeName = (match: number, faces: number): string =>
  t("memory.size", { match: String(match), faces });

/** Such as "12.5 s". */
export const time = (ms: number): string =>
  t("memory.time", { seconds: number(ms / 1000, { minimumFractionDigits: 1, maximumFractionDigits: 1 }) });

export const describeMove = (move: string): string =>
  move === "begin" ? t("memory.moveBegin") : t("memory.move", { place: move });

/** What a screen reader hears of the card in a place. */
export function cardLabel(
  view: View,
  place: number,
  card: Card,
  owner?: string,
  mark?: Mark["kind"],
): string {
  const matched = owner ? t("memory.card.matchedBy", { who: owner }) : t("memory.card.matched");
  const parts = [
    t("memory.card.place", { place }),
    card.face && cardName(view, card),
    { closed: t("memory.card.closed"), open: "", matched }[card.state],
    mark && lookup(`memory.mark.${mark}`),
  ];
  return parts.filter(Boolean).join(", ");
}

export function prompt(view: View): string {
  if (view.phase === "dealt") return t("memory.prompt.ready");
  const open = view.cards.filter((card) => card.state === "open");
  if (open.length === 0) return t("memory.prompt.turn");
  // With a set, saying whether the open cards agree would do the learner's work.
  const agree = view.set ? open.length === 1 : open.every((card) => card.face === open[0]?.face);
  return agree ? t("memory.prompt.match") : t("memory.prompt.another");
}

/** Words an event for the log, which names no card that may close again: it would do the remembering. */
export function describe({ type, seat, places, face = "" }: Event, { who, view }: Telling<View>): string {
  const [from = 0, to = 0] = places;
  switch (type) {
    case "deal":
      return t("memory.log.deal", { count: view.cards.length });
    case "begin":
      return t("memory.begin");
    case "turn":
      return t("memory.log.turn", { who: who(seat), place: from });
    case "match":
      return t("memory.log.match", { who: who(seat), face: faceName(view, face) });
    case "miss":
      return t("memory.log.miss");
    case "swap":
      return t("memory.log.swap", { from, to });
    case "timeout":
      return t("memory.log.timeout");
  }
}

/** Names a card to a screen reader as it is turned. */
export function heard(event: Event, { who, view }: Telling<View>): string | undefined {
  if (event.type !== "turn") return undefined;
  return t("memory.log.turnShowing", {
    who: who(event.seat),
    place: event.places[0] ?? 0,
    card: cardName(view, event),
  });
}

/** How a lone seat's round ended. */
export function ending({ phase, turns, tookMs, scores, faces }: View): string | undefined {
  if (phase === "timedOut") return t("memory.timedOut", { found: scores[0] ?? 0, all: faces.length });
  if (phase !== "cleared") return undefined;
  return tookMs ? t("memory.clearedInTime", { time: time(tookMs), turns }) : t("memory.cleared", { turns });
}

export function howTo(options: Options): string[] {
  const { match = 2, seconds, swaps, set } = inForce(options);
  return [
    set
      ? t("memory.howTo.turnSet", { match: String(match) })
      : t("memory.howTo.turn", { match: String(match) }),
    t("memory.howTo.goal"),
    ...(seconds ? [t("memory.howTo.clock", { seconds: Number(seconds) })] : []),
    ...(swaps ? [t("memory.howTo.swaps")] : []),
  ];
}
