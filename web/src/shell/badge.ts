// The number on the icon of an installed Parlor: at how many tables people wait for this player's move.
import { remembered } from "../board/kit/remembered";
import type { Table } from "../link/types";
import { hasCompany } from "./table/seating";

/** The ids of those tables, as last heard of. A table's page hears only of its own. */
const waiting = remembered<readonly string[]>("waiting", []);

/** Reports whether someone at another screen waits for this player's move. */
export function isCalling(table: Table): boolean {
  return table.legal.length > 0 && hasCompany(table);
}

function show(ids: readonly string[]): void {
  if (ids.join() !== waiting.peek().join()) waiting.value = ids;
  // A browser may have no badges, or refuse one where Parlor is not installed.
  if ("setAppBadge" in navigator) navigator.setAppBadge(ids.length).catch(() => {});
}

/** Sets the badge from all of the player's tables. */
export function badgeTables(tables: readonly Table[]): void {
  show(tables.filter(isCalling).map(({ id }) => id));
}

/** Corrects the badge for one table. */
export function badgeTable(id: string, calling: boolean): void {
  const others = waiting.peek().filter((other) => other !== id);
  show(calling ? [...others, id] : others);
}
