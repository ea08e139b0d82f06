import { useState } from "preact/hooks";
import { href } from "../../board/pages/route";
import type { Table } from "../../link/types";
import { nameOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { hasCompany } from "../table/seating";
import { words } from "../words";
import "./tables.css";

/** How many tables are listed until the player asks for all. */
const listed = 6;

/** Names everyone else at a table. */
export function companyOf({ seats, you }: Table): string {
  const names = seats.filter((_, seat) => seat !== you[0]).map(({ name }) => name || words.lobby.friend);
  return words.list([...new Set(names)]);
}

function stateOf({ status, legal }: Table): keyof typeof words.lobby.states {
  if (status !== "playing") return status;
  return legal.length > 0 ? "mine" : "theirs";
}

/** Ranks a table: first where people wait for this player, last where nothing is going on. */
function urgency(table: Table): number {
  return { mine: hasCompany(table) ? 0 : 1, theirs: 2, waiting: 2, over: 3 }[stateOf(table)];
}

/** The player's tables. */
export function Tables({ tables }: { tables: readonly Table[] }) {
  const [all, setAll] = useState(false);
  if (tables.length === 0) return null;
  const sorted = tables.toSorted((a, b) => urgency(a) - urgency(b));
  return (
    <section class="home-tables stack">
      <h2>{words.lobby.tables}</h2>
      <ul>
        {sorted.slice(0, all ? undefined : listed).map((table) => (
          <li key={table.id}>
            <a href={href(`t/${table.id}`)}>
              <Artwork game={table.game} />
              <span>
                <b class="clip">{nameOf(table.game)}</b>
                <span class="help clip">{words.lobby.with(companyOf(table))}</span>
              </span>
              <span>
                <span class="badge" data-state={stateOf(table)}>
                  {words.lobby.states[stateOf(table)]}
                </span>
                <small>{words.ago(table.updated)}</small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {!all && tables.length > listed && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {words.lobby.allTables(tables.length)}
        </button>
      )}
    </section>
  );
}
