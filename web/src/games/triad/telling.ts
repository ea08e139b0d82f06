// Puts events, moves and results into the words of words.ts.
import type { Result, Telling } from "../../board/contract";
import { cardIn, readMove } from "./moves";
import type { Event, View } from "./types";
import { nameOf, words } from "./words";

export function describe(event: Event, { name, view }: Telling<View>): string | null {
  const { seat, cards = [], cells = [], scores = [], rule } = event;
  switch (event.type) {
    case "deal": {
      const notes = view.hands.flatMap(({ note }, i) => (note ? [words.notes[note](name(i))] : []));
      return [...notes, words.log.deal(name(seat))].join(" ");
    }
    case "swap":
      return words.log.swap;
    case "place":
      return cards[0] ? words.log.place(name(seat), cards[0], words.places[cells[0] ?? 0] ?? "") : null;
    case "flip":
      return (
        (rule && rule !== "capture" ? `${words.callouts[rule]} ` : "") + words.log.flip(name(seat), cards)
      );
    case "full":
      return words.log.full(scores);
    case "replay":
      return words.log.replay(name(seat));
    case "take":
      return `${words.spoils.took(name(seat), cards)}.`;
  }
}

export function describeMove(move: string, { view }: Telling<View>): string {
  const { code, cell } = readMove(move);
  const card = cardIn(view, code);
  const name = card ? nameOf(card) : code;
  return cell < 0 ? name : `${name} ${words.places[cell]}`;
}

export function prompt(view: View): string {
  if (view.phase === "picking") return words.prompt.take(view.trade?.picks ?? 1);
  const hand = view.hands[view.turn]?.cards ?? [];
  return hand.length === 1 || hand.some((held) => held.forced) ? words.prompt.forced : words.prompt.play;
}

/** Says which cards changed hands. */
export function verdict({ winners }: Result, { view, name }: Telling<View>): string | undefined {
  const { trade, phase } = view;
  if (!trade) return undefined;
  const decided = winners.length === 1;
  if (decided && trade.risk[1 - (winners[0] ?? 0)] === 0 && trade.rule !== "direct") return words.spoils.kept;
  if (phase !== "over") return decided ? words.spoils.forfeit : undefined;
  const takings = trade.taken.flatMap((cards, seat) =>
    cards.length ? [`${words.spoils.took(name(seat), cards)}.`] : [],
  );
  return takings.join(" ") || undefined;
}
