import type { AnyGame } from "../../board/contract";
import { Glyph, type GlyphName } from "../../board/kit/glyph";
import { href } from "../../board/pages/route";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { words } from "../words";
import { openSeats } from "./seating";
import type { Sheet } from "./sheets";
import "./menu.css";

/** Everything else that can be done at a table. */
export function Menu({ table, game, open }: { table: Table; game: AnyGame; open(sheet: Sheet): void }) {
  const item = (glyph: GlyphName, label: string, sheet: Sheet) => (
    <button type="button" class="menu-item" onClick={() => open(sheet)}>
      <Glyph name={glyph} />
      {label}
    </button>
  );
  const link = (glyph: GlyphName, label: string, to: string) => (
    <a key={to} class="menu-item" href={href(to)}>
      <Glyph name={glyph} />
      {label}
    </a>
  );
  const playing = table.status === "playing" && table.you.some((seat) => !table.seats[seat]?.resigned);

  return (
    <nav class="menu paired">
      {table.host && link("dice", words.setup.change, `t/${table.id}/change`)}
      {item("friends", words.seats.title, "players")}
      {api.byLink && item("share", openSeats(table) > 0 ? words.invite.title : words.invite.watch, "invite")}
      {item("clock", words.menu.history, "history")}
      {Object.entries(game.pages ?? {}).map(([slug, { title, glyph }]) =>
        link(glyph, title, `g/${table.game}/${slug}`),
      )}
      {game.analysis && link("chart", words.setup.analysis, `g/${table.game}/analysis`)}
      {item("sliders", words.settings.title, "settings")}
      <hr />
      {playing && item("flag", words.menu.resign, "resign")}
      {(table.host || table.you.length > 0) && item("door", words.menu.leave, "leave")}
    </nav>
  );
}
