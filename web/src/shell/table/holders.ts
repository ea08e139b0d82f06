// Whom a round belongs to. Seats change hands, so that is not always who sits at the table now.
import type { Seat, Telling } from "../../board/contract";
import { prepare, t } from "../../language";
import type { Appearance, Table, TableEvent } from "../../link/types";
import { seatsOf, shownName, tellingOf, withStandIns } from "../telling";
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

/** Returns a word or two on why a seat's person is not playing it, if they are not. */
export function absenceOf(table: Table, seat: number): string | undefined {
  const { outOfTime, resigned, lent, waiting, name = "" } = table.seats[seat] ?? {};
  if (waiting) return t("table.leftFor", { name });
  if (hasLeft(table, seat)) return t("table.left");
  if (outOfTime) return t("table.noTimeLeft");
  if (resigned) return t("table.resigned");
  return lent ? t("table.lent") : undefined;
}

/** Returns the name of whoever was dealt into a seat, if someone else has taken it over since. */
function firstHolder({ holdings = [] }: Table, seat: number): string | undefined {
  const names = holdings.flatMap((holding) => (holding.seat === seat ? holding.name : []));
  return names[0] === names.at(-1) ? undefined : names[0];
}

/** Returns the round's players as a board sees them, with who is away. */
export function seatsAt(table: Table): Seat[] {
  const faces = table.seats.map((now, seat) => (hasLeft(table, seat) && table.players?.[seat]) || now);
  const away = table.seats.map((now, seat) => isAway(now) || hasLeft(table, seat));
  return seatsOf(faces, ownSeats(table)).map((seat, i) => ({
    ...seat,
    away: away[i],
    absence: absenceOf(table, i),
    spared: table.seats[i]?.spared,
    stakedBy: firstHolder(table, i),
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
    stakedBy: (seat) => firstHolder(table, seat),
    practice,
  };
}

/** Returns the telling for one event, which credits no person with what the computer did in their seat. */
export function tellingFor(table: Table, { ply, type, seat, standIn }: TableEvent): Telling<unknown> {
  const telling = tellingAt(table, ply);
  if (type) return telling;
  return withStandIns(telling, (each) => {
    if (each === seat) return Boolean(standIn);
    const last = table.events.findLast((event) => event.seat === each && event.ply < ply);
    return last?.standIn || last?.type === "resign" || last?.type === "lend";
  });
}
