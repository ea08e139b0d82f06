import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { remembered } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { openTable } from "../../board/pages/open";
import { Page } from "../../board/pages/page";
import { go, href, route } from "../../board/pages/route";
import { api } from "../../link/api";
import { nameOf, tileOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { Dialog } from "../parts/dialog";
import { Form } from "../parts/form";
import { words } from "../words";
import { Rules } from "./options";
import { arrangementOf, companyOf, fitted, type Known, know, type Plan, seatsFor, valuesOf } from "./plan";
import { Seats } from "./seats";
import "./setup.css";

/** The form as it was last left, by game, so that a visit to a game's other pages loses nothing. */
const plans: Signal<Record<string, Plan>> = remembered("plans", {});

/** Sets up a new table of a game. `?with=friends` starts it off with people in the other seats. */
export default function NewTable({ game }: { game: string }) {
  return <Loaded from={useFetched(() => know(game), game)}>{(known) => <Planner {...known} />}</Loaded>;
}

function firstPlan({ info }: Known): Plan {
  const usual = {
    seats: tileOf(info.id).seats.map((seat) => seat.replace(/:.*/, "")),
    level: "medium",
    options: {},
  };
  const plan = fitted({ ...usual, ...plans.value[info.id] }, info);
  const company = companyOf(plan.seats);
  const wanted = route.value.query.get("with") === "friends" && (company === "solo" || company === "bots");
  return wanted ? { ...plan, seats: seatsFor(api.byLink ? "friends" : "here", 2) } : plan;
}

function Planner(known: Known) {
  const { game, info } = known;
  const [plan, setPlan] = useState(() => firstPlan(known));
  const [helping, setHelping] = useState(false);
  const change = (change: Partial<Plan>): void => {
    setPlan({ ...plan, ...change });
    plans.value = { ...plans.value, [info.id]: { ...plan, ...change } };
  };
  const start = async (): Promise<void> => {
    const { id } = await openTable(arrangementOf(plan, known));
    go(`t/${id}`, { replace: true });
  };

  return (
    <Page title={nameOf(info.id)} wide>
      <div class="setup">
        <div class="setup-side">
          <Artwork game={info.id} />
          <nav class="row even">
            <button type="button" class="button" onClick={() => setHelping(true)}>
              <Glyph name="help" />
              {words.table.howToPlay}
            </button>
            {Object.entries(game.pages ?? {}).map(([slug, { title, glyph }]) => (
              <a key={slug} class="button" href={href(`g/${info.id}/${slug}`)}>
                <Glyph name={glyph} />
                {title}
              </a>
            ))}
            {game.analysis && (
              <a class="button" href={href(`g/${info.id}/analysis`)}>
                <Glyph name="chart" />
                {words.setup.analysis}
              </a>
            )}
          </nav>
        </div>
        <Form
          class="setup-form"
          action={plan.seats.includes("open") ? words.setup.invite : words.setup.start}
          submit={start}
        >
          <Seats {...known} plan={plan} present={[]} change={change} />
          <Rules {...known} plan={plan} change={change} />
          {game.Settings && (
            <section class="panel stack">
              <game.Settings />
            </section>
          )}
        </Form>
      </div>
      {helping && (
        <Dialog title={words.table.howToPlay} close={() => setHelping(false)}>
          <div class="prose">
            <game.HowToPlay options={valuesOf(plan, info)} />
          </div>
        </Dialog>
      )}
    </Page>
  );
}
