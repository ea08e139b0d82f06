import { openTable } from "../../board/pages/open";
import { go } from "../../board/pages/route";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { loadGame, loadInfo, tileOf } from "../catalog";
import { arrive } from "../player";
import { hasOptions, isOwn, seatsAsked } from "../setup/start";

/**
 * Starts the game that a tile shows, with its standard options, against the computer or alone. The player's
 * latest such table is used again, so that its tally lasts and tables do not pile up. So is their latest level.
 */
export async function quickStart(game: string): Promise<void> {
  const { seats, page } = tileOf(game);
  if (page) return go(`g/${game}/${page}`);
  const alike = (table: Table): boolean =>
    table.game === game &&
    isOwn(table) &&
    table.you.length === 1 &&
    table.seats.length > 1 === seats.length > 1;

  const findTable = async (): Promise<Table> => {
    await arrive();
    const tables = (await api.tables()).filter(alike);
    const [latest] = tables;
    if (!latest) return api.newTable({ game, seats: [...seats] });
    const info = await loadInfo(game);
    const table = tables.find((table) => hasOptions(table, {}, info));
    if (table) return table.status === "over" ? api.rematch(table) : table;
    const level = seatsAsked(latest).find((seat) => seat !== "me");
    return openTable({ game, seats: seats.map((seat) => (seat === "me" ? seat : (level ?? seat))) });
  };
  const [{ id }] = await Promise.all([findTable(), loadGame(game)]);
  go(`t/${id}`);
}
