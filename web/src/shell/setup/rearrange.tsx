import { useState } from "preact/hooks";
import { Choice } from "../../board/kit";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Page } from "../../board/pages/page";
import { go } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { games } from "../../games/games";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { nameOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { Form } from "../parts/form";
import { isPerson } from "../table/seating";
import { words } from "../words";
import { Rules } from "./options";
import { arrangementOf, fitted, type Known, know, type Plan, planOf } from "./plan";
import { Seats } from "./seats";
import "./setup.css";

const choices = Object.keys(games).map((id) => ({
  value: id,
  label: nameOf(id),
  picture: <Artwork game={id} />,
}));

/** Changes a table's game, options or seats. Its link, its tally and its past rounds stay. */
export default function Rearrange({ id }: { id: string }) {
  const load = async () => {
    const table = await api.table(id);
    return { table, first: await know(table.game) };
  };
  return <Loaded from={useFetched(load, id)}>{(loaded) => <Planner {...loaded} />}</Loaded>;
}

function Planner({ table, first }: { table: Table; first: Known }) {
  const [{ known, plan }, setState] = useState({ known: first, plan: planOf(table) });
  const change = (change: Partial<Plan>): void => setState({ known, plan: { ...plan, ...change } });
  const pick = async (id: string): Promise<void> => {
    const picked = await know(id);
    const now = planOf(table);
    setState({ known: picked, plan: fitted(id === table.game ? now : { ...now, options: {} }, picked.info) });
  };
  const apply = async (): Promise<void> => {
    await api.arrange(table.id, arrangementOf(plan, known));
    go(`t/${table.id}`, { replace: true });
  };

  const present = table.seats.map((face, seat) =>
    isPerson(face) && !table.you.includes(seat) ? face : undefined,
  );
  const unseated = present.flatMap((face, seat) =>
    face && !plan.seats.includes(`seat:${seat}`) ? face.name : [],
  );
  return (
    <Page title={words.setup.next} back={`t/${table.id}`}>
      <Form class="setup-form" action={words.setup.apply} submit={apply}>
        <section class="panel game-choice">
          <Choice
            label={words.setup.game}
            value={known.info.id}
            choices={choices}
            help={nameOf(known.info.id)}
            change={(id) => pick(id).catch(complain)}
          />
        </section>
        <Seats {...known} plan={plan} present={present} change={change} />
        <Rules key={known.info.id} {...known} plan={plan} change={change} />
        {unseated.length > 0 && <p class="fault">{words.setup.unseated(words.list(unseated))}</p>}
        {table.status === "playing" && table.forKeeps && <p class="fault">{words.menu.restartDetail}</p>}
      </Form>
    </Page>
  );
}
