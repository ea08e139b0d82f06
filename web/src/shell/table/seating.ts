// Questions about who is at a table.

import type { Table, TableSeat } from "../../link/types";

/** Reports whether a person has the seat. */
function isPerson({ kind }: TableSeat): boolean {
  return kind === "player" || kind === "guest";
}

/** Reports whether the seat's player is not connected. */
export function isAway(seat: TableSeat): boolean {
  return isPerson(seat) && !seat.connected;
}

/** Returns this screen's seats in the round on show, which leaves out any that wait for the next. */
export function ownSeats({ seats, you }: Table): number[] {
  return you.filter((seat) => !seats[seat]?.waiting);
}

/** Returns the players at other screens, without their guests. */
export function others({ seats, you }: Table): TableSeat[] {
  return seats.filter(({ kind }, seat) => kind === "player" && !you.includes(seat));
}

/** Reports whether anyone at another screen has a seat. */
export function hasCompany(table: Table): boolean {
  return others(table).length > 0;
}

/** Reports whether this screen has asked for the next round. */
export function hasAsked({ seats, you }: Table): boolean {
  return you.some((seat) => seats[seat]?.ready);
}

/** Counts the seats that can still be joined. */
export function openSeats({ seats }: Table): number {
  return seats.filter(({ kind }) => kind === "open").length;
}

/** Returns this screen's seats that still take part in a round in play. */
export function seatsInPlay(table: Table): number[] {
  return table.status === "playing" ? ownSeats(table).filter((seat) => !table.seats[seat]?.resigned) : [];
}

/** Reports whether hands must be hidden from others at this screen. */
export function needsCover({ hiddenHands, you }: Table): boolean {
  return Boolean(hiddenHands) && you.length > 1;
}

/** Returns the seats of absent players whom this screen waits for: for a move, or for another round. */
export function awaitedAbsentees(table: Table): number[] {
  const { status, seats, you, turn } = table;
  if (you.length === 0) return [];
  const asked = hasAsked(table);
  return seats.flatMap((seat, i) => {
    const awaited =
      status === "playing" ? i === turn && !seat.resigned && !seat.waiting : asked && !seat.ready;
    return awaited && isAway(seat) && !seat.lent && !you.includes(i) ? i : [];
  });
}

/** Returns a table with news of which seats are connected. */
export function withPresence(table: Table, connected: readonly boolean[]): Table {
  return { ...table, seats: table.seats.map((seat, i) => ({ ...seat, connected: connected[i] })) };
}
