// Questions about who is at a table.

import type { Seat } from "../../board/contract";
import type { Table, TableSeat } from "../../link/types";
import { seatsOf } from "../telling";

/** Reports whether a person has the seat. */
export function isPerson({ kind }: TableSeat): boolean {
  return kind === "player" || kind === "guest";
}

/** Reports whether the seat's player is not connected. */
export function isAway(seat: TableSeat): boolean {
  return isPerson(seat) && !seat.connected;
}

/** Returns the seats as a board sees them, with who is away. */
export function seatsAt({ seats, you }: Table): Seat[] {
  const away = seats.map(isAway);
  return seatsOf(seats, you).map((seat, i) => ({ ...seat, away: away[i] }));
}

/** Returns the players at other screens, without their guests. */
export function others({ seats, you }: Table): TableSeat[] {
  return seats.filter(({ kind }, seat) => kind === "player" && !you.includes(seat));
}

/** Reports whether anyone at another screen has a seat. */
export function hasCompany(table: Table): boolean {
  return others(table).length > 0;
}

/** Counts the seats that can still be joined. */
export function openSeats({ seats }: Table): number {
  return seats.filter(({ kind }) => kind === "open").length;
}
