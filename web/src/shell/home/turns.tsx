import { useEffect } from "preact/hooks";
import { remembered } from "../../board/kit";
import { href } from "../../board/pages/route";
import { sentences, t } from "../../language";
import type { Table } from "../../link/types";
import { isCalling } from "../badge";
import { nameOf } from "../catalog";
import { SmallBoard } from "../parts/small-board";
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
        <SmallBoard table={table} />
        {reaction && <img src={reaction.picture} alt="" />}
        <b class="clip">{game}</b>
        <span class={unsent ? "fault clip" : "help clip"}>
          {unsent || (others ? t("home.with", { others }) : t("home.alone"))}
        </span>
      </a>
    </li>
  );
}
