import { api } from "../../link/api";
import type { Arrangement, Table } from "../../link/types";

/** Whether a table holds the player's stake in a round against the computer that they never began. */
function idle({ status, forKeeps, host, seats, you, ply, first }: Table): boolean {
  const alone = seats.every(({ kind }, seat) => kind === "bot" || you.includes(seat));
  return status === "playing" && !!forKeeps && !!host && alone && ply <= (you.includes(first) ? 0 : 1);
}

/**
 * Opens a table as arranged. One that is idle is rearranged in its place, since what is staked there could
 * not be brought to another. Failing that, `finished` is played again if it is given.
 */
export async function openTable(arrangement: Arrangement, finished?: Table): Promise<Table> {
  const spare = (await api.tables()).find((table) => table.game === arrangement.game && idle(table));
  if (spare) return api.arrange(spare.id, arrangement);
  return finished ? api.rematch(finished) : api.newTable(arrangement);
}
