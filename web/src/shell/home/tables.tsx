import { useRef, useState } from "preact/hooks";
import { GlyphButton } from "../../board/kit/glyph";
import { href } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { ago, t } from "../../language";
import { call } from "../../link/call";
import type { Table } from "../../link/types";
import { nameOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { companyOf, stateOf, urgency, variantOf } from "./row";
import "./tables.css";

/** How many tables are listed until the player asks for all. */
const listed = 6;

/** The player's tables. `changed` is given one that has been put away or brought back. */
export function Tables({ tables, changed }: { tables: readonly Table[]; changed(table: Table): void }) {
  const [all, setAll] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  if (tables.length === 0) return null;
  const inUse = tables.filter(({ putAway }) => !putAway).toSorted((a, b) => urgency(a) - urgency(b));
  const putAway = tables.filter(({ putAway }) => putAway);
  const toggle = async ({ id, putAway }: Table): Promise<void> => {
    changed(await call("POST /tables/{id}/put-away", { id }, { away: !putAway }));
    heading.current?.focus({ preventScroll: true }); // the button that had the focus has gone
  };
  const rows = (some: readonly Table[]) => (
    <ul>
      {some.map((table) => (
        <Row key={table.id} table={table} toggle={() => toggle(table).catch(complain)} />
      ))}
    </ul>
  );
  return (
    <section class="home-tables stack">
      <h2 ref={heading} tabIndex={-1}>
        {t("home.tables")}
      </h2>
      {inUse.length > 0 && rows(inUse.slice(0, all ? undefined : listed))}
      {!all && inUse.length > listed && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {t("home.allTables", { count: inUse.length })}
        </button>
      )}
      {putAway.length > 0 && (
        <details>
          <summary>{t("home.putAwayTables", { count: putAway.length })}</summary>
          {rows(putAway)}
        </details>
      )}
    </section>
  );
}

function Row({ table, toggle }: { table: Table; toggle(): void }) {
  const others = companyOf(table, true);
  const state = stateOf(table);
  const game = nameOf(table.game);
  const wantsMore = state === "rematch";
  return (
    <li>
      <a href={href(`t/${table.id}`)}>
        <Artwork game={table.game} />
        <span>
          <b>{game}</b> <span class="home-variant">{variantOf(table)}</span>
        </span>
        <span class="help clip-2">{others ? t("home.with", { others }) : t("home.alone")}</span>
        <span class="home-state">
          <span class="badge" data-state={wantsMore ? "mine" : state}>
            {t(`home.state.${state}`)}
          </span>
          <small>{ago(table.updated)}</small>
        </span>
      </a>
      {table.status === "over" && table.you.length > 0 && !wantsMore && (
        <GlyphButton
          glyph={table.putAway ? "undo" : "box"}
          label={table.putAway ? t("home.bringBack", { game }) : t("home.putAway", { game })}
          onClick={toggle}
        />
      )}
    </li>
  );
}
