import { useEffect, useErrorBoundary } from "preact/hooks";
import { remembered } from "../../board/kit";
import { useFetched } from "../../board/pages/loaded";
import { href } from "../../board/pages/route";
import { sentences, t } from "../../language";
import type { Table } from "../../link/types";
import { isCalling } from "../badge";
import { loadGame, nameOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { seatsAt } from "../table/holders";
import { reactionOf } from "../table/reactions";
import { unsentAt } from "../table/unsent";
import { companyOf } from "./row";
import "./turns.css";

/** Each board is drawn in full, so only this many are. The list of tables has the rest. */
const mostBoards = 6;

/** Whether there were any last time, so that their room is kept and the tiles do not move under a finger. */
const expected = remembered("turns", false);

/** The tables where it is the player's turn: first those where people wait, then rounds that they have begun. */
export function Turns({ tables }: { tables: readonly Table[] | null }) {
  const begun = tables?.filter((table) => table.legal.length > 0 && table.ply > 1 && !isCalling(table)) ?? [];
  const turns = [...(tables?.filter(isCalling) ?? []), ...begun].slice(0, mostBoards);
  useEffect(() => {
    if (tables) expected.value = turns.length > 0;
  }, [tables]);
  if (tables ? turns.length === 0 : !expected.peek()) return null;
  return (
    <section class="home-turns">
      <h2>{t("shell.yourTurn")}</h2>
      <ul>
        {turns.map((table) => (
          <Turn key={table.id} table={table} />
        ))}
      </ul>
    </section>
  );
}

function Turn({ table }: { table: Table }) {
  const [game, others] = [nameOf(table.game), companyOf(table)];
  const [reaction] = (table.reactions ?? []).flatMap((each) => reactionOf(each, table) ?? []);
  const unsent = unsentAt(table.id) && t("table.unsent");
  const label = others ? t("home.calling", { game, others }) : t("home.callingAlone", { game });
  return (
    <li>
      <a
        href={href(`t/${table.id}`)}
        data-calling={isCalling(table)}
        aria-label={sentences(label, unsent, reaction?.words)}
      >
        <div class="small-board" aria-hidden="true" inert>
          <SmallBoard key={`${table.game} ${table.round} ${table.ply}`} table={table} />
        </div>
        {reaction && <img src={reaction.picture} alt="" />}
        <b class="clip">{game}</b>
        <span class={unsent ? "fault clip" : "help clip"}>
          {unsent || (others ? t("home.with", { others }) : t("home.alone"))}
        </span>
      </a>
    </li>
  );
}

/** A table's own board, which takes no taps and shows no hand. Until it can be drawn, the game's picture. */
function SmallBoard({ table }: { table: Table }) {
  const { value: game } = useFetched(() => loadGame(table.game), table.game);
  const [broken] = useErrorBoundary((fault) => console.error(fault));
  if (!game || broken) return <Artwork game={table.game} />;
  return (
    <div>
      <game.Board
        view={table.view}
        options={table.options}
        seats={seatsAt(table)}
        viewer={table.viewer}
        turn={table.turn}
        scores={table.scores}
        practice={table.practice}
        covered={Boolean(table.hiddenHands)}
        mode="review"
        result={null}
        legal={[]}
        pending={[]}
        play={() => {}}
        beat={null}
        marks={[]}
        values={{}}
        clock={null}
      />
    </div>
  );
}
