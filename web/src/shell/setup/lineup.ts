// Who gets which seat in a plan.
import type { Table, TableSeat } from "../../link/types";
import type { Plan } from "./plan";

/** The usual kinds of table, each by the seat that it puts beside the player's. */
export const lineups = { solo: null, bots: "bot", here: "me", friends: "open" } as const;

export type Lineup = keyof typeof lineups;

/** Those at a table who could stay, besides whoever plans, by their spelling in a plan. */
export type People = ReadonlyMap<string, TableSeat>;

/** Returns the kind of seat that a spelling stands for: "me", "bot" or "open". */
export function kindOf(seat: string): string {
  return seat.replace(/^seat:.*/, "open").replace(/^guest:.*/, "me");
}

/** Returns the kind of table that seats make, unless they are a mixture. */
export function lineupOf(seats: readonly string[]): Lineup | undefined {
  const rest = seats.toSpliced(Math.max(seats.indexOf("me"), 0), 1).map(kindOf);
  if (rest.length === 0) return "solo";
  return (Object.keys(lineups) as Lineup[]).find((lineup) => rest.every((seat) => seat === lineups[lineup]));
}

/** Returns `count` seats, or as near as suits a kind of table. People who have such seats get them first. */
export function seatsFor(lineup: Lineup, count: number, people: People = new Map()): string[] {
  const other = lineups[lineup];
  if (!other) return ["me"];
  const staying = [...people.keys()].filter((seat) => kindOf(seat) === other);
  return ["me", ...Array.from({ length: Math.max(count, 2) - 1 }, (_, i) => staying[i] ?? other)];
}

function spellingOf({ you }: Table, { kind }: TableSeat, seat: number): string {
  if (you.includes(seat)) return seat === you[0] ? "me" : `guest:${seat}`;
  return kind === "bot" || kind === "open" ? kind : `seat:${seat}`;
}

export function peopleAt(table: Table): People {
  const all = table.seats.map((seat, i) => [spellingOf(table, seat, i), seat] as const);
  return new Map(all.filter(([spelling]) => spelling.includes(":")));
}

/** Returns the plan that would keep a table as it is. */
export function planOf(table: Table): Plan {
  return {
    seats: table.seats.map((seat, i) => spellingOf(table, seat, i)),
    level: table.seats.find(({ kind }) => kind === "bot")?.bot ?? "medium",
    options: table.chosenOptions ?? {},
    moveSeconds: table.moveClock?.moveSeconds,
  };
}

/** Gives a person an open seat, or else a new one if there may be as many. Otherwise nothing changes. */
function seatIfRoom(seats: readonly string[], person: string, most: number): readonly string[] {
  if (seats.includes("open")) return seats.with(seats.indexOf("open"), person);
  return seats.length < most ? [...seats, person] : seats;
}

/** Gives a person a seat: a free one, or else a computer's, or else that of the last other person. */
export function seatPerson(seats: readonly string[], person: string, most: number): readonly string[] {
  const seated = seatIfRoom(seats, person, most);
  if (seated !== seats) return seated;
  const other = seats.findLastIndex((_, i) => i !== seats.indexOf("me"));
  return seats.with(seats.includes("bot") ? seats.lastIndexOf("bot") : other, person);
}

/** Brings planned seats up to date with who has come and gone between `before` and `now`. */
export function followPeople(
  seats: readonly string[],
  before: People,
  now: People,
  most: number,
): readonly string[] {
  let next: readonly string[] = seats.map((seat) =>
    seat.includes(":") && !now.has(seat) ? kindOf(seat) : seat,
  );
  for (const person of now.keys()) {
    if (!before.has(person) && !next.includes(person)) next = seatIfRoom(next, person, most);
  }
  return next;
}
