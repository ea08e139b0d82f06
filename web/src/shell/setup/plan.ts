// A table as it is being planned, before the room hears of it.

import type { AnyGame, Options } from "../../board/contract";
import { api } from "../../link/api";
import type { GameInfo, Table } from "../../link/types";
import { loadGame, loadInfo } from "../catalog";
import { arrive } from "../player";

/** Seats are spelt as in the API, except that every "bot" plays at `level`. */
export interface Plan {
  seats: readonly string[];
  level: string;
  /** Only what was chosen. The rest are left to the game, whose defaults may depend on the seats. */
  options: Options;
}

/** A game with what it declares. */
export interface Known {
  game: AnyGame;
  info: GameInfo;
}

/** The usual kinds of table, each by the seat that it puts beside the player's. */
export const companies = { solo: null, bots: "bot", here: "me", friends: "open" } as const;

export type Company = keyof typeof companies;

export async function know(id: string): Promise<Known> {
  const [game, info] = await Promise.all([loadGame(id), loadInfo(id), arrive()]);
  return { game, info };
}

/** Lists the kinds of table that a game allows here. */
export function companiesOf({ seats }: GameInfo): Company[] {
  const all = Object.keys(companies) as Company[];
  return all.filter((company) =>
    company === "solo" ? seats.min === 1 : company !== "friends" || api.byLink,
  );
}

/** Returns the kind of table that seats make, unless they are a mixture. */
export function companyOf(seats: readonly string[]): Company | undefined {
  const rest = seats
    .toSpliced(Math.max(seats.indexOf("me"), 0), 1)
    .map((seat) => (seat.startsWith("seat:") ? "open" : seat));
  if (rest.length === 0) return "solo";
  return (Object.keys(companies) as Company[]).find((company) =>
    rest.every((seat) => seat === companies[company]),
  );
}

/** Returns `count` seats, or as near as suits a kind of table. Friends who have seats get them first. */
export function seatsFor(company: Company, count: number, friends: readonly string[] = []): string[] {
  const other = companies[company];
  if (!other) return ["me"];
  return [
    "me",
    ...Array.from({ length: Math.max(count, 2) - 1 }, (_, i) => (other === "open" && friends[i]) || other),
  ];
}

/** Returns the plan that would keep a table as it is. */
export function planOf(table: Table): Plan {
  const seats = table.seats.map(({ kind }, seat) => {
    if (table.you.includes(seat)) return "me";
    return kind === "bot" || kind === "open" ? kind : `seat:${seat}`;
  });
  const level = table.seats.find(({ kind }) => kind === "bot")?.bot ?? "medium";
  return { seats, level, options: table.chosenOptions ?? {} };
}

/** Bends a plan made for another game, or an older version of this one, to what the game allows. */
export function fitted({ seats, level, options }: Plan, info: GameInfo): Plan {
  const kept = [...seats];
  while (kept.length > info.seats.max) {
    const spare = kept.findLastIndex((seat) => seat === "bot" || seat === "open");
    kept.splice(spare, 1); // with none to spare, -1 takes the last
  }
  while (kept.length < info.seats.min) kept.push("bot");
  const declared = Object.entries(options).filter(([name]) =>
    info.options.some((option) => option.name === name),
  );
  return {
    seats: kept,
    level: info.bots.includes(level) ? level : "medium",
    options: Object.fromEntries(declared),
  };
}

/** Returns every option's value, chosen or not. */
export function valuesOf({ options }: Plan, info: GameInfo): Options {
  return {
    ...Object.fromEntries(info.options.map((option) => [option.name, option.default as Options[string]])),
    ...options,
  };
}

/** Returns what the room is asked for. */
export function arrangementOf(plan: Plan, { game, info }: Known) {
  const values = valuesOf(plan, info);
  const applying = Object.entries(plan.options).filter(
    ([name]) => game.options?.[name]?.when?.(values, plan.seats.length) ?? true,
  );
  return {
    game: info.id,
    seats: plan.seats.map((seat) => (seat === "bot" ? `bot:${plan.level}` : seat)),
    options: Object.fromEntries(applying),
  };
}
