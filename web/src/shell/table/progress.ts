// Questions about how far a table's round has got.
import type { AnyGame } from "../../board/contract";
import type { Table } from "../../link/types";
import { ownSeats } from "./seating";

/** Returns news of a table, which has only the latest events, with those of its round that came `before`. */
export function withEarlierEvents(table: Table, before: Table | undefined): Table {
  if (before?.round !== table.round) return table;
  const from = table.events[0]?.ply ?? table.ply + 1;
  return { ...table, events: [...before.events.filter(({ ply }) => ply < from), ...table.events] };
}

/** Reports whether stopping the round would throw away a person's play. `table` has all of its events. */
export function hasPlayToLose({ status, events, seats, view }: Table, game: AnyGame): boolean {
  const moved = events.some(
    ({ type, standIn, seat = -1 }) => !type && !standIn && seat >= 0 && seats[seat]?.kind !== "bot",
  );
  return status === "playing" && moved && game.begun?.(view) !== false;
}

/** Reports whether this screen has won the round, and has only its prize left to choose. */
export function isChoosingPrize({ legal, view }: Table, game: AnyGame): boolean {
  return legal.length > 0 && game.decided?.(view) === true;
}

/** Reports whether the round's latest move was made at this screen. */
export function movedLast(table: Table): boolean {
  const { seat = -1, standIn } = table.events.findLast(({ type }) => !type) ?? {};
  return !standIn && ownSeats(table).includes(seat);
}
