import { useState } from "preact/hooks";
import { Glyph } from "../../board/kit/glyph";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { href } from "../../board/pages/route";
import { api } from "../../link/api";
import type { Summary, Table } from "../../link/types";
import { nameOf } from "../catalog";
import { headlineOf } from "../telling";
import { words } from "../words";

/** A table's finished rounds below number `before`, latest first, each a link to its review. */
export default function History({ table, before = 0 }: { table: Table; before?: number }) {
  const [more, setMore] = useState(false);
  return (
    <Loaded from={useFetched(() => api.rounds(table.id, before), `${table.id} ${before}`)}>
      {(rounds) => {
        const oldest = rounds.at(-1)?.round;
        if (oldest === undefined) return <p class="help">{words.menu.noHistory}</p>;
        return (
          <>
            <nav class="menu">
              {rounds.map((summary) => (
                <Past key={summary.round} table={table.id} summary={summary} />
              ))}
            </nav>
            {more && <History table={table} before={oldest} />}
            {!more && oldest > 1 && (
              <button type="button" class="button" onClick={() => setMore(true)}>
                {words.menu.older}
              </button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Past({
  table,
  summary: { round, game, dealt, players, result },
}: {
  table: string;
  summary: Summary;
}) {
  const name = (seat: number): string => players[seat]?.name ?? "";
  return (
    <a class="menu-item" href={href(`t/${table}/review/${round}`)}>
      <span>
        {result.abandoned
          ? words.result.stopped
          : headlineOf(result.winners, players.length, { you: null, name })}
        <span class="help">{[words.table.round(round), nameOf(game), words.ago(dealt)].join(" · ")}</span>
      </span>
      <Glyph name="review" />
    </a>
  );
}
