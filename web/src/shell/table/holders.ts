// Whom a round belongs to. Seats change hands, so that is not always who sits at the table now.
import type { Seat, Telling } from "../../board/contract";
import { prepare } from "../../language";
import type { Appearance, Table } from "../../link/types";
import { seatsOf, shownName, tellingOf } from "../telling";
import { isAway, ownSeats } from "./seating";

/** Returns a table with the names that Parlor gave, such as a bot's, in the page's language. */
export async function withShownNames(table: Table): Promise<Table> {
  const { seats, players, holdings } = table;
  await Promise.all([...seats, ...(holdings ?? [])].map(({ message }) => message && prepare(message)));
  const rename = <F extends Appearance>(face: F): F => ({ ...face, name: shownName(face) });
  return {
    ...table,
    seats: seats.map(rename),
    players: players?.map(rename),
    holdings: holdings?.map(rename),
  };
}

/** Reports whether a seat's part in the round is that of someone who has left it. */
export function hasLeft({ seats, status }: Table, seat: number): boolean {
  const { waiting, kind, resigned } = seats[seat] ?? {};
  return Boolean(waiting) || (kind === "open" && (status === "over" || Boolean(resigned)));
}

/** Returns the round's players as a board sees them, with who is away. */
export function seatsAt(table: Table): Seat[] {
  const faces = table.seats.map((now, seat) => (hasLeft(table, seat) && table.players?.[seat]) || now);
  const away = table.seats.map((now, seat) => isAway(now) || hasLeft(table, seat));
  return seatsOf(faces, ownSeats(table)).map((seat, i) => ({
    ...seat,
    away: away[i],
    spared: table.seats[i]?.spared,
  }));
}

/** Returns what a game needs to word a table's round for this screen: its event at `ply`, or else its end. */
export function tellingAt(table: Table, ply = Number.POSITIVE_INFINITY): Telling<unknown> {
  const { view, options, seats, holdings = [], practice } = table;
  const holder = (seat: number, at: number) =>
    holdings.findLast((holding) => holding.seat === seat && holding.from < at) ??
    holdings.find((holding) => holding.seat === seat);
  const faces = seats.map((now, seat) => holder(seat, ply) ?? now);
  const own = ownSeats(table);
  const ownThen = own.every((seat) => holder(seat, ply) === holder(seat, Number.POSITIVE_INFINITY));
  return {
    ...tellingOf(view, options, faces, ownThen ? own : []),
    spared: (seat) => !!seats[seat]?.spared,
    practice,
  };
}
