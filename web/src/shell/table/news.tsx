import { useState } from "preact/hooks";
import { Glyph, GlyphButton } from "../../board/kit/glyph";
import { useFetched } from "../../board/pages/loaded";
import { go } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { list, t } from "../../language";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { arrive } from "../player";
import { useFollowedTable } from "./follow";
import { Reactions } from "./reactions";
import { hasAsked, hasCompany, others, seatsInPlay } from "./seating";
import "./news.css";

/** Keeps a player at their table while they read its review, and tells them when the others wait for them. */
export function TableNews({ id }: { id: string }) {
  return useFetched(arrive, "").value ? <Following id={id} /> : null;
}

/** Returns what the others want of this player, if anything. */
function callOf(table: Table): { text: string; action: string } | undefined {
  if (table.you.length === 0 || !hasCompany(table)) return undefined;
  const ready = others(table).filter(({ ready }) => ready);
  if (table.status !== "playing" && ready.length > 0 && !hasAsked(table)) {
    const text = t("table.wantsMore", { names: list(ready.map(({ name }) => name)), count: ready.length });
    return { text, action: table.status === "over" ? t("table.playAgain") : t("table.toTable") };
  }
  if (seatsInPlay(table).length === 0) return undefined;
  const text = table.legal.length > 0 ? t("shell.yourTurn") : t("table.roundBegun", { round: table.round });
  return { text, action: t("table.toTable") };
}

function Following({ id }: { id: string }) {
  const { value: table } = useFollowedTable(id);
  const [dismissed, dismiss] = useState("");
  const call = table && callOf(table);
  const key = `${table?.round} ${call?.text}`;
  const answer = async (): Promise<void> => {
    if (table?.status === "over") await api.rematch(table);
    go(`t/${id}`, { replace: true });
  };
  return (
    <div class="table-news" role="status">
      {call && key !== dismissed && (
        <div class="panel">
          <p>{call.text}</p>
          <button type="button" class="button primary" onClick={() => answer().catch(complain)}>
            <Glyph name="play" />
            {call.action}
          </button>
          <GlyphButton glyph="close" label={t("shell.close")} onClick={() => dismiss(key)} />
        </div>
      )}
      <Reactions />
    </div>
  );
}
