// Turns the room's account of a round into what boards and words are given.

import type { AnyGame, Mark, Options, Result, Seat, Telling } from "../board/contract";
import { list, type Person, say, shortName, t } from "../language";
import type { Appearance, Pointer, TableEvent } from "../link/types";

/** Returns a name as it is shown: a person's own as it was typed, and one of Parlor's in the page's language. */
export function shownName({ name, message }: Pick<Appearance, "name" | "message">): string {
  return say(message, undefined, name);
}

/** Returns the seats as a board sees them. `you` lists those that this screen plays. */
export function seatsOf(faces: readonly Appearance[], you: readonly number[]): Seat[] {
  return faces.map((face, seat) => ({
    name: shownName(face) || t("shell.openSeat"),
    avatar: face.avatar,
    bot: face.bot,
    mine: you.includes(seat),
  }));
}

/** Returns what a game needs to word a round for a screen that plays the seats in `mine`. */
export function tellingOf(
  view: unknown,
  options: Options,
  faces: readonly Appearance[],
  mine: readonly number[],
): Telling<unknown> {
  const you = mine.length === 1 ? (mine[0] ?? null) : null;
  const nameAt = (seat: number): string => shownName(faces[seat] ?? { name: "" }) || t("shell.openSeat");
  return {
    view,
    options,
    you,
    who: (seat) => ({ name: nameAt(seat), you: seat === you }),
  };
}

/** Returns a telling that names the computer in place of the people whose seats it plays. */
export function withStandIns(
  telling: Telling<unknown>,
  standsIn: (seat: number) => boolean,
): Telling<unknown> {
  const who = (seat: number): Person => {
    const person = telling.who(seat);
    return standsIn(seat) ? { name: t("table.standInOf", { name: person.name }), you: false } : person;
  };
  return { ...telling, who };
}

/** The words for what a seat did outside the game's rules. */
const entries: Record<NonNullable<TableEvent["type"]>, (who: Person) => string> = {
  resign: (who) => t("table.logResign", { who }),
  abandon: () => t("table.logAbandon"),
  hint: (who) => t("table.logHint", { who }),
  takeback: (who) => t("table.logTakeback", { who }),
  lend: (who) => t("table.logLend", { who }),
  reclaim: (who) => t("table.logReclaim", { who }),
  reissue: () => t("table.logReopen"),
  join: (who) => t("table.logJoin", { who }),
};

/** Returns the sentence for an event, if it has one. */
export function sentenceOf(game: AnyGame, event: TableEvent, telling: Telling<unknown>): string | null {
  if (event.outOfTime) return t("table.outOfTime", { who: telling.who(event.seat ?? 0) });
  return event.type ? entries[event.type](telling.who(event.seat ?? 0)) : game.describe(event.data, telling);
}

/** Returns how a round's end feels to a screen that plays the seats in `you`. */
export function resultOf(winners: readonly number[], you: readonly number[]): Result {
  const involved = you.length === 0 ? winners.length > 0 : winners.some((seat) => you.includes(seat));
  return { winners, outcome: !involved ? "loss" : winners.length > 1 ? "draw" : "win" };
}

/** Returns a finished round's headline. Alone in a tournament one races, and finishing is not yet winning. */
export function headlineOf(
  winners: readonly number[],
  seats: number,
  { who }: Pick<Telling<unknown>, "who">,
  inTournament = false,
): string {
  const people = winners.map(who).map(({ name, you }) => ({ name: shortName(name), you }));
  const [first] = people;
  if (!first) return t("table.gameOver");
  if (inTournament && seats === 1) return t("table.finished", { who: first });
  if (people.length === 1) return t("table.won", { who: first });
  return people.length === seats ? t("table.drawn") : t("table.tied", { names: list(people) });
}

/** Returns a board's marks for the suggested moves and the places that a judge points at. */
export function marksOf(best: readonly string[], pointers: readonly Pointer[] = []): Mark[] {
  const marks = [
    ...best.map((at): Mark => ({ at, kind: "best" })),
    ...pointers.map(({ at, kind }): Mark => ({ at, kind: kind === "better" ? "best" : "key" })),
  ];
  // A judge may point at a move that it also suggests.
  return [...new Map(marks.map((mark) => [mark.at + mark.kind, mark])).values()];
}
