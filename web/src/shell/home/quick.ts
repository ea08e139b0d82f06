import { go } from "../../board/pages/route";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { loadGame, tileOf } from "../catalog";
import { arrive } from "../player";

/**
 * Starts a game against the computer, or alone, as its tile says. The player's latest such table is used
 * again, so that its tally and level last and tables do not pile up.
 */
export async function quickStart(game: string): Promise<void> {
  const { seats } = tileOf(game);
  const alike = (table: Table): boolean =>
    table.game === game &&
    !table.practice &&
    table.you.length === 1 &&
    table.seats.length > 1 === seats.length > 1 &&
    table.seats.every(({ kind }, seat) => kind === "bot" || table.you.includes(seat));

  const seat = async (): Promise<Table> => {
    await arrive();
    const table = (await api.tables()).find(alike);
    if (!table) return api.newTable({ game, seats: [...seats] });
    return table.status === "over" ? api.rematch(table) : table;
  };
  const [{ id }] = await Promise.all([seat(), loadGame(game)]);
  go(`t/${id}`);
}
