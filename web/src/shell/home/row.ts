// What tells one of a player's tables from the others.
import { games } from "../../games/games";
import { list, t } from "../../language";
import type { Table } from "../../link/types";
import { levelName } from "../catalog";
import { hasCompany, others, ownSeats } from "../table/seating";
import { shownName } from "../telling";

export type State =
  "mine" | "theirs" | "lent" | "waiting" | "rematch" | "won" | "lost" | "drawn" | "stopped" | "over";

/** Names everyone else at a table, and with `levels` says how well each bot plays. */
export function companyOf(table: Table, levels = false): string {
  const names = table.seats.flatMap((face, seat) => {
    const { kind, bot } = face;
    const name = shownName(face);
    if (seat === table.you[0]) return [];
    if (kind === "open") return t("home.friend");
    return levels && kind === "bot" && bot ? t("home.bot", { name, level: levelName(bot) }) : name;
  });
  return list([...new Set(names)]);
}

/** Returns whatever sets a table apart from the game's usual one, such as its size. */
export function variantOf({ game, options, view, practice }: Table): string {
  return [games[game]?.variant?.(options, view), practice && t("home.practice")].filter(Boolean).join(" · ");
}

/** Returns whose turn it is, or how the round ended. Where one screen plays several seats, nobody is "you". */
export function stateOf(table: Table): State {
  const { status, legal, abandoned, winners } = table;
  const you = ownSeats(table);
  if (status === "waiting") return status;
  if (legal.length > 0) return "mine";
  if (status === "playing") return you.some((seat) => table.seats[seat]?.lent) ? "lent" : "theirs";
  if (others(table).some(({ ready }) => ready)) return "rematch";
  if (abandoned) return "stopped";
  if (you.length !== 1) return "over";
  if (!winners.some((seat) => you.includes(seat))) return "lost";
  return winners.length > 1 ? "drawn" : "won";
}

/** Ranks a table: first where people wait for this player, last where nothing is going on. */
export function urgency(table: Table): number {
  if (table.status === "over") return stateOf(table) === "rematch" ? 1 : 3;
  if (stateOf(table) !== "mine") return 2;
  return hasCompany(table) ? 0 : 1;
}
