import { useState } from "preact/hooks";
import { href } from "../../board/pages/route";
import { ago, t } from "../../language";
import type { Table } from "../../link/types";
import { nameOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { companyOf, stateOf, urgency, variantOf } from "./row";
import "./tables.css";

/** How many tables are listed until the player asks for all. */
const listed = 6;

/** The player's tables. */
export function Tables({ tables }: { tables: readonly Table[] }) {
  const [all, setAll] = useState(false);
  if (tables.length === 0) return null;
  const sorted = tables.toSorted((a, b) => urgency(a) - urgency(b));
  return (
    <section class="home-tables stack">
      <h2>{t("home.tables")}</h2>
      <ul>
        {sorted.slice(0, all ? undefined : listed).map((table) => (
          <Row key={table.id} table={table} />
        ))}
      </ul>
      {!all && tables.length > listed && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("home.allTables", { count: tables.length })}
        </button>
      )}
    </section>
  );
}

function Row({ table }: { table: Table }) {
  const others = companyOf(table, true);
  const state = stateOf(table);
  return (
    <li>
      <a href={href(`t/${table.id}`)}>
        <Artwork game={table.game} />
        <span>
          <b>{nameOf(table.game)}</b> <span class="home-variant">{variantOf(table)}</span>
        </span>
        <span class="help clip-2">{others ? t("home.with", { others }) : t("home.alone")}</span>
        <span class="home-state">
          <span class="badge" data-state={state}>
            {t(`home.state.${state}`)}
          </span>
          <small>{ago(table.updated)}</small>
        </span>
      </a>
    </li>
  );
}
