import type { AnyGame } from "../../board/contract";
import { Glyph, type GlyphName } from "../../board/kit/glyph";
import { href } from "../../board/pages/route";
import { t } from "../../language";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { awaitedAbsentees, openSeats, seatsInPlay } from "./seating";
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

  const free = !table.tournament;
  return (
    <nav class="menu paired">
      {table.host && link("dice", t("table.change"), `t/${table.id}/change`)}
      {item("friends", t("shell.players"), "players")}
      {free && awaitedAbsentees(table).length > 0 && item("robot", t("table.playOn"), "players")}
      {api.byLink &&
        item("share", openSeats(table) > 0 ? t("table.inviteTitle") : t("table.shareTable"), "invite")}
      {item("clock", t("table.pastRounds"), "history")}
      {Object.entries(game.pages ?? {}).map(([slug, { title, glyph }]) =>
        link(glyph, title, `g/${table.game}/${slug}`),
      )}
      {free && game.analysis && link("chart", t("table.analysis"), `g/${table.game}/analysis`)}
      {item("sliders", t("shell.settings"), "settings")}
      <hr />
      {seatsInPlay(table).length > 0 && item("flag", t("table.resign"), "resign")}
      {free && (table.host || table.you.length > 0) && item("door", t("table.leaveTable"), "leave")}
    </nav>
  );
}
