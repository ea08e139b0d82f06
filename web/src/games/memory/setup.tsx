import { useEffect } from "preact/hooks";
import type { SetupProps } from "../../board/contract";
import { useFetched } from "../../board/pages/loaded";
import { route } from "../../board/pages/route";
import { t } from "../../language";
import { call } from "../../link/call";
import { refused } from "../../link/link";
import { inForce } from "./words";

interface Offer {
  id: string;
  name: string;
  pairs: number;
}

/** Returns the player's sets, and the wanted one if it is someone else's and still there. */
async function offers(wanted: string): Promise<Offer[]> {
  const { sets } = await call("GET /sets");
  if (!wanted || sets.some(({ id }) => id === wanted)) return sets;
  return call("GET /sets/{id}", { id: wanted }).then(
    ({ id, name, pairs }) => [{ id, name, pairs: pairs.length }, ...sets],
    (error) => (refused(error, 404) ? sets : Promise.reject(error)),
  );
}

/** Chooses between the game's pictures and a set. Someone who has no sets sees nothing of it. */
export function Setup({ options, change }: SetupProps) {
  const wanted = route.value.query.get("set") ?? String(options.set ?? "");
  const sets = useFetched(() => offers(wanted), "").value;
  useEffect(() => {
    if (!sets) return;
    const set = sets.some(({ id }) => id === wanted) ? wanted : "";
    if (set !== (options.set ?? "")) change({ set });
  }, [sets]);
  if (!sets?.length) return null;

  const chosen = sets.find(({ id }) => id === options.set);
  const dealt = Number(inForce(options).faces);
  return (
    <label class="field">
      {t("memory.setup.cards")}
      <select
        class="input"
        value={chosen?.id ?? ""}
        onChange={({ currentTarget }) => change({ set: currentTarget.value })}
      >
        <option value="">{t("memory.setup.builtIn")}</option>
        {sets.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {chosen && <span class="help">{dealing(chosen.pairs, dealt)}</span>}
    </label>
  );
}

/** Says how much of a set a round deals. */
export const dealing = (count: number, dealt: number): string =>
  count <= dealt ? t("memory.setup.dealsAll", { count }) : t("memory.setup.dealsSome", { count, dealt });
