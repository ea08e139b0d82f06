// Turns the room's account of a round into what boards and words are given.

import type { AnyGame, Mark, Options, Result, Seat, Telling } from "../board/contract";
import { t } from "../language";
import type { Face, Pointer, TableEvent } from "../link/types";
import { words } from "./words";

/** Returns the seats as a board sees them. `you` lists those that this screen plays. */
export function seatsOf(faces: readonly Face[], you: readonly number[]): Seat[] {
  return faces.map(({ name, avatar, bot }, seat) => ({
    name: name || words.seats.open,
    avatar,
    bot,
    mine: you.includes(seat),
  }));
}

/** Returns what a game needs to word a round for a screen that plays the seats in `mine`. */
export function tellingOf(
  view: unknown,
  options: Options,
  faces: readonly Face[],
  mine: readonly number[],
): Telling<unknown> {
  const you = mine.length === 1 ? (mine[0] ?? null) : null;
  return {
    view,
    options,
    you,
    who: (seat) => ({ name: faces[seat]?.name || t("shell.openSeat"), you: seat === you }),
    name: (seat) => (seat === you ? words.you : faces[seat]?.name || words.seats.open),
  };
}

/** Returns the sentence for an event, if it has one. */
export function sentenceOf(game: AnyGame, event: TableEvent, telling: Telling<unknown>): string | null {
  if (!event.type) return game.describe(event.data, telling);
  const name =
    event.type === "lend" && event.seat === telling.you
      ? words.you.toLowerCase()
      : telling.name(event.seat ?? 0);
  return words.entries[event.type](name);
}

/** Returns how a round's end feels to a screen that plays the seats in `you`. */
export function resultOf(winners: readonly number[], you: readonly number[]): Result {
  const involved = you.length === 0 ? winners.length > 0 : winners.some((seat) => you.includes(seat));
  return { winners, outcome: !involved ? "loss" : winners.length > 1 ? "draw" : "win" };
}

/** Returns a finished round's headline. */
export function headlineOf(
  winners: readonly number[],
  seats: number,
  { you, name }: Pick<Telling<unknown>, "you" | "name">,
): string {
  const [first] = winners;
  if (first === undefined) return words.result.lost;
  if (winners.length === 1)
    return first === you ? words.result.won : words.result.winner(words.short(name(first)));
  return winners.length === seats
    ? words.result.draw
    : words.result.tie(words.list(winners.map((seat) => words.short(name(seat)))));
}

/** Returns a board's marks for the suggested moves and the places that a judge points at. */
export function marksOf(best: readonly string[], pointers: readonly Pointer[] = []): Mark[] {
  return [
    ...best.map((at): Mark => ({ at, kind: "best" })),
    ...pointers.map(({ at, kind }): Mark => ({ at, kind: kind === "better" ? "best" : "key" })),
  ];
}
