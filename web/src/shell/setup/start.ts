// Finds the table for a round that needs nobody at another screen, so that tables do not pile up.
import type { Options } from "../../board/contract";
import { openTable } from "../../board/pages/open";
import { api } from "../../link/api";
import type { Arrangement, GameInfo, Table } from "../../link/types";
import { type LoadedGame, withDefaults } from "./plan";

/** Reports whether a table is the player's alone, with bots or guests at most, and no practice. */
export function isOwn({ host, practice, seats, you }: Table): boolean {
  return Boolean(host) && !practice && seats.every(({ kind }, seat) => kind === "bot" || you.includes(seat));
}

/** Reports whether a table's options were chosen as given. */
export function hasOptions({ chosenOptions = {} }: Table, options: Options, info: GameInfo): boolean {
  const [a, b] = [withDefaults(chosenOptions, info), withDefaults(options, info)];
  return info.options.every(({ name }) => a[name] === b[name]);
}

/** Spells a table's seats as a request for them would. */
export function seatsAsked({ seats }: Table): string[] {
  return seats.map(({ kind, bot }) => (kind === "bot" ? `bot:${bot}` : "me"));
}

/**
 * Returns the table at which to play an arrangement: one that is playing just that, or else one with nothing to
 * lose, rearranged, or else a new one.
 */
export async function tableFor(
  wanted: Arrangement & { options: Options },
  { game, info }: LoadedGame,
): Promise<Table> {
  if (wanted.seats.includes("open")) return openTable(wanted);
  const people = wanted.seats.filter((seat) => seat === "me").length;
  const tables = (await api.tables()).filter(
    (table) => table.game === wanted.game && isOwn(table) && table.you.length === people,
  );
  const untouched = ({ ply, you, first, view }: Table): boolean =>
    ply <= (you.includes(first) ? 0 : 1) || game.begun?.(view) === false;
  const playing = tables.filter(({ status }) => status === "playing");
  const finished = tables.filter(({ status }) => status === "over");

  const same = playing.find(
    (table) =>
      table.moveClock?.moveSeconds === wanted.clock?.moveSeconds &&
      hasOptions(table, wanted.options, info) &&
      seatsAsked(table).join() === wanted.seats.join(),
  );
  if (same) return same;
  // An untouched table comes first, since it may hold the player's stake.
  const spare =
    playing.find(untouched) ??
    finished.find((table) => hasOptions(table, wanted.options, info)) ??
    finished[0];
  return spare ? api.arrange(spare.id, wanted) : openTable(wanted);
}
