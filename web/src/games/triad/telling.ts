// Puts events, moves and results into words.
import type { Result, Telling } from "../../board/contract";
import { list, lookup, sentences, t } from "../../language";
import { cardIn, readMove } from "./moves";
import type { Card, Event, View } from "./types";
import { nameOf, names, placeOf, rank } from "./words";

/** What is called out over the board at an event, if anything. */
export function callout(event: Event | undefined): string | undefined {
  return lookup(`triad.callout.${event?.type === "flip" ? event.rule : event?.type}`);
}

/** Says why hands are not their players' decks. Practice stakes nothing, so there it is no news. */
export function notes({ view, who, practice }: Pick<Telling<View>, "view" | "who" | "practice">): string {
  const said = view.hands.map(({ note }, seat) => {
    if (!note || practice) return undefined;
    return note === "lent"
      ? t("triad.note.lent", { who: who(seat) })
      : t("triad.note.standIns", { who: who(seat) });
  });
  return sentences(...said);
}

/** Says that a seat took cards, or in practice that it would have. */
export function took(
  seat: number,
  cards: readonly Card[],
  telling: Pick<Telling<View>, "who" | "practice" | "spared" | "stakedBy">,
): string {
  if (telling.spared?.(1 - seat)) return t("triad.verdict.spared");
  const name = telling.stakedBy?.(seat);
  const args = { who: name ? { name, you: false } : telling.who(seat), cards: names(cards) };
  return telling.practice ? t("triad.log.wouldTake", args) : t("triad.log.took", args);
}

export function describe(event: Event, telling: Telling<View>): string | null {
  const { seat, cards = [], cells = [], scores = [] } = event;
  const [card] = cards;
  switch (event.type) {
    case "deal":
      return sentences(notes(telling), t("triad.log.deal", { who: telling.who(seat) }));
    case "swap":
      return t("triad.log.swap");
    case "place": {
      if (!card) return null;
      const ranks = card.ranks.map(rank).join("\u00a0");
      return t("triad.log.place", {
        who: telling.who(seat),
        card: nameOf(card),
        ranks,
        place: placeOf(cells[0] ?? 0),
      });
    }
    case "flip":
      return sentences(
        callout(event),
        t("triad.log.flip", { who: telling.who(seat), cards: list(cards.map(nameOf)) }),
      );
    case "full":
      return t("triad.log.full", { high: Math.max(...scores), low: Math.min(...scores) });
    case "replay":
      return sentences(t("triad.log.replay"), t("triad.log.deal", { who: telling.who(seat) }));
    case "take":
      return took(seat, cards, telling);
  }
}

export function describeMove(move: string, { view }: Telling<View>): string {
  const { code, cell } = readMove(move);
  const known = cardIn(view, code);
  const card = known ? nameOf(known) : code;
  return cell < 0 ? card : t("triad.placed", { card, place: placeOf(cell) });
}

export function prompt(view: View): string {
  if (view.phase === "picking") return t("triad.prompt.take", { count: view.trade?.picks ?? 1 });
  const hand = view.hands[view.turn]?.cards ?? [];
  return hand.length === 1 || hand.some((held) => held.forced)
    ? t("triad.prompt.place")
    : t("triad.prompt.play");
}

/** Says which cards changed hands. */
export function verdict({ winners }: Result, telling: Telling<View>): string | undefined {
  const { trade, phase } = telling.view;
  if (!trade) return undefined;
  if (telling.practice) return t("triad.verdict.practice");
  const [winner] = winners;
  if (winner !== undefined && winners.length === 1) {
    const loser = 1 - winner;
    if (telling.spared?.(loser)) return t("triad.verdict.spared");
    if (trade.risk[loser] === 0 && (trade.rule !== "direct" || phase === "playing"))
      return t("triad.verdict.noSpare", { who: telling.who(loser) });
    if (phase === "playing") {
      const lost = trade.forfeit[loser] ?? [];
      const name = telling.stakedBy?.(winner);
      const who = name ? { name, you: false } : telling.who(winner);
      return lost.length > 0
        ? t("triad.verdict.forfeit", { who: telling.who(loser), cards: list(lost.map(nameOf)) })
        : t("triad.verdict.forfeitUnseen", { who });
    }
  }
  const takings = trade.taken.map((cards, seat) => cards.length > 0 && took(seat, cards, telling));
  return sentences(...takings) || undefined;
}
