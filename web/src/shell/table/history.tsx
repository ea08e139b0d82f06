import { useState } from "preact/hooks";
import { Glyph } from "../../board/kit/glyph";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { href } from "../../board/pages/route";
import { ago, t } from "../../language";
import { api } from "../../link/api";
import type { Summary, Table } from "../../link/types";
import { nameOf } from "../catalog";
import { headlineOf, tellingOf } from "../telling";

/** A table's finished rounds below number `before`, latest first, each a link to its review. */
export default function History({ table, before = 0 }: { table: Table; before?: number }) {
  const [more, setMore] = useState(false);
  return (
    <Loaded from={useFetched(() => api.rounds(table.id, before), `${table.id} ${before}`)}>
      {(rounds) => {
        const oldest = rounds.at(-1)?.round;
        if (oldest === undefined) return <p class="help">{t("table.noPastRounds")}</p>;
        return (
          <>
            <nav class="menu">
              {rounds.map((summary) => (
                <PastRound key={summary.round} table={table} summary={summary} />
              ))}
            </nav>
            {more && <History table={table} before={oldest} />}
            {!more && oldest > 1 && (
              <button type="button" class="button" onClick={() => setMore(true)}>
                {t("table.olderRounds")}
              </button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function PastRound({
  table,
  summary: { round, game, dealt, players, you, result },
}: {
  table: Table;
  summary: Summary;
}) {
  const telling = tellingOf(undefined, {}, players, you);
  const inTournament = Boolean(table.tournament);
  const which = inTournament ? t("table.tournament") : t("table.round", { round });
  return (
    <a class="menu-item" href={href(`t/${table.id}/review/${round}`)}>
      <span>
        {result.abandoned
          ? t("table.stopped")
          : headlineOf(result.winners, players.length, telling, inTournament)}
        <span class="help">{[which, nameOf(game), ago(dealt)].join(" · ")}</span>
      </span>
      <Glyph name="review" />
    </a>
  );
}
