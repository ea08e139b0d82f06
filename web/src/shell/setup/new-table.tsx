import type { Signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { remembered } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { Dialog } from "../../board/pages/dialog";
import { Form } from "../../board/pages/form";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Page } from "../../board/pages/page";
import { go, href, route } from "../../board/pages/route";
import { t } from "../../language";
import { api } from "../../link/api";
import { nameOf, tileOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { ClockPanel } from "./clock";
import { useOptionsInForce } from "./in-force";
import { lineupOf, seatsFor } from "./lineup";
import { loadForSetup } from "./load";
import { Rules } from "./options";
import { arrangementOf, fitPlan, type LoadedGame, type Plan } from "./plan";
import { Seats } from "./seats";
import { tableFor } from "./start";
import "./setup.css";

/** The form as it was last left, by game, so that a visit to a game's other pages loses nothing. */
const plans: Signal<Record<string, Plan>> = remembered("plans", {});

/** Sets up a round of a game. `?with=friends` starts it off with people in the other seats. */
export default function NewTable({ game }: { game: string }) {
  return (
    <Loaded from={useFetched(() => loadForSetup(game), game)}>{(loaded) => <SetupPage {...loaded} />}</Loaded>
  );
}

function firstPlan({ info }: LoadedGame): Plan {
  const usual = {
    seats: tileOf(info.id).seats.map((seat) => seat.replace(/:.*/, "")),
    level: "medium",
    options: {},
  };
  const plan = fitPlan({ ...usual, ...plans.value[info.id] }, info);
  const lineup = lineupOf(plan.seats);
  const wanted = route.value.query.get("with") === "friends" && (lineup === "solo" || lineup === "bots");
  return wanted ? { ...plan, seats: seatsFor(api.byLink ? "friends" : "here", 2) } : plan;
}

function SetupPage(loaded: LoadedGame) {
  const { game, info } = loaded;
  const [plan, setPlan] = useState(() => firstPlan(loaded));
  const [helping, setHelping] = useState(false);
  const change = (change: Partial<Plan>): void => {
    setPlan({ ...plan, ...change });
    plans.value = { ...plans.value, [info.id]: { ...plan, ...change } };
  };
  const arrangement = arrangementOf(plan, loaded);
  const start = async (): Promise<void> => {
    const { id } = await tableFor(arrangement, loaded);
    go(`t/${id}`, { replace: true });
  };
  const options = useOptionsInForce(plan, loaded);
  const howToPlay = <div class="prose">{options && <game.HowToPlay options={options} />}</div>;

  return (
    <div class="setup-page" data-columns>
      <Page title={nameOf(info.id)} wide>
        <div class="setup">
          <div class="setup-side">
            <Artwork game={info.id} />
            <nav class="row even">
              <button type="button" class="button setup-help-opener" onClick={() => setHelping(true)}>
                <Glyph name="help" />
                {t("shell.howToPlay")}
              </button>
              {Object.entries(game.pages ?? {}).map(([slug, { title, glyph }]) => (
                <a key={slug} class="button" href={href(`g/${info.id}/${slug}`)}>
                  <Glyph name={glyph} />
                  {title}
                </a>
              ))}
              {info.puzzles && (
                <a class="button" href={href(`g/${info.id}/puzzles`)}>
                  <Glyph name="hint" />
                  {t("setup.puzzles")}
                </a>
              )}
              {game.analysis && (
                <a class="button" href={href(`g/${info.id}/analysis`)}>
                  <Glyph name="chart" />
                  {t("table.analysis")}
                </a>
              )}
            </nav>
            <section class="setup-help stack">
              <h2>{t("shell.howToPlay")}</h2>
              {howToPlay}
            </section>
          </div>
          <Form
            class="setup-form"
            action={plan.seats.includes("open") ? t("setup.openTable") : t("setup.play")}
            content={JSON.stringify(arrangement)}
            submit={start}
          >
            <Seats {...loaded} plan={plan} people={new Map()} change={change} />
            <Rules {...loaded} plan={plan} change={change} />
            <ClockPanel plan={plan} change={change} />
            {game.Settings && (
              <section class="panel stack">
                <game.Settings />
              </section>
            )}
          </Form>
        </div>
        {helping && (
          <Dialog title={t("shell.howToPlay")} close={() => setHelping(false)}>
            {howToPlay}
          </Dialog>
        )}
      </Page>
    </div>
  );
}
