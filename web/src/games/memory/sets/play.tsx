import { Loaded, useFetched } from "../../../board/pages/loaded";
import { Loading } from "../../../board/pages/page";
import { go, route } from "../../../board/pages/route";
import { api } from "../../../link/api";
import { call } from "../../../link/call";
import type { Table } from "../../../link/types";
import { type Pace, paces } from "./addresses";

/** Returns a round alone with a set. A table that is already so arranged is used again. */
export async function startAlone(set: string, pace: Pace): Promise<Table> {
  const options = { ...paces[pace], set };
  const fits = (table: Table): boolean =>
    table.game === "memory" &&
    table.seats.length === 1 &&
    Boolean(table.host) &&
    Object.entries(options).every(([name, value]) => table.options[name] === value);
  const table = (await api.tables()).find(fits);
  if (!table) return api.newTable({ game: "memory", seats: ["me"], options });
  return table.status === "over" ? api.rematch(table) : table;
}

/** The link for pupils: it gives whoever opens it a round of their own. */
export function PlaySet({ id, pace }: { id: string; pace: string }) {
  const start = async (): Promise<true> => {
    const opened = route.value;
    await call("GET /sets/{id}", { id }); // which says so if the set is gone
    const table = await startAlone(id, Object.hasOwn(paces, pace) ? (pace as Pace) : "calm");
    if (route.value === opened) go(`t/${table.id}`, { replace: true });
    return true;
  };
  return <Loaded from={useFetched(start, id)}>{() => <Loading />}</Loaded>;
}
