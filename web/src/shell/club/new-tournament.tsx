import { useState } from "preact/hooks";
import type { Options } from "../../board/contract";
import { Choice, remembered, Toggle } from "../../board/kit";
import { Form } from "../../board/pages/form";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Page } from "../../board/pages/page";
import { go } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { games } from "../../games/games";
import { number, t } from "../../language";
import { call } from "../../link/call";
import { nameOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { ClockChoice } from "../setup/clock";
import { loadForSetup } from "../setup/load";
import { Rules } from "../setup/options";
import { arrangementOf, type LoadedGame, type Plan } from "../setup/plan";
import type { Format } from "./types";
import { formats } from "./words";
import "../setup/setup.css";

const gameChoices = Object.keys(games).map((id) => ({
  value: id,
  label: nameOf(id),
  picture: <Artwork game={id} />,
}));

/** The form as it was last left, since a class tends to play the same way each week. */
const last = remembered("tournament", {
  game: "",
  format: "arena" as Format,
  minutes: 10,
  rounds: 4,
  moveSeconds: 30,
  manual: false,
});

/** Starts a tournament: a game, and Start. Everything else has a default. */
export default function NewTournament({ id }: { id: string }) {
  const first = gameChoices.find(({ value }) => value === last.peek().game) ?? gameChoices[0];
  return (
    <Page title={t("club.newTournament")} back={`c/${id}`}>
      <Loaded from={useFetched(() => loadForSetup(first?.value ?? ""), "")}>
        {(loaded) => <TournamentForm id={id} first={loaded} />}
      </Loaded>
    </Page>
  );
}

/** Returns a game without the options that tournaments fix, and their values. */
function forTournament({ game, info }: LoadedGame): [LoadedGame, Options] {
  const fixed = info.options.filter(({ inTournament }) => inTournament !== undefined);
  const free = Object.entries(game.options ?? {}).filter(
    ([name]) => !fixed.some((option) => option.name === name),
  );
  return [
    { game: { ...game, options: Object.fromEntries(free) }, info },
    Object.fromEntries(fixed.map(({ name, inTournament }) => [name, inTournament as Options[string]])),
  ];
}

function TournamentForm({ id, first }: { id: string; first: LoadedGame }) {
  const [{ picked, rules }, setState] = useState({ picked: first, rules: {} as Partial<Plan> });
  const [loaded, fixed] = forTournament(picked);
  const { minutes, rounds, moveSeconds, manual } = last.value;
  const set = (change: Partial<typeof last.value>): void => {
    last.value = { ...last.value, ...change };
  };
  const offered = (Object.keys(formats) as Format[]).filter(
    (each) => each !== "race" || loaded.info.seats.min === 1,
  );
  const format = offered.includes(last.value.format) ? last.value.format : "arena";
  const seats = format === "race" ? ["me"] : ["me", "open"];
  const plan: Plan = { ...rules, seats, level: "medium", options: { ...rules.options, ...fixed } };
  const { game, options } = arrangementOf(plan, loaded);

  const pick = async (game: string): Promise<void> => {
    setState({ picked: await loadForSetup(game), rules: {} });
    set({ game });
  };
  const start = async (): Promise<void> => {
    const clock = moveSeconds ? { clock: { moveSeconds } } : { noClock: true };
    await call(
      "POST /clubs/{id}/tournaments",
      { id },
      { game, options, format, minutes, rounds, manual, ...clock },
    );
    go(`c/${id}`, { replace: true });
  };
  const counts = (...values: number[]) => values.map((value) => ({ value, label: number(value) }));

  return (
    <Form
      class="setup-form"
      action={t("club.start")}
      content={JSON.stringify([game, format, options])}
      submit={start}
    >
      <section class="panel game-choice">
        <Choice
          label={t("setup.game")}
          value={game}
          choices={gameChoices}
          help={nameOf(game)}
          change={(game) => pick(game).catch(complain)}
        />
      </section>
      <section class="panel stack">
        <Choice
          label={t("club.format")}
          value={format}
          choices={offered.map((value) => ({ value, label: formats[value].label }))}
          help={formats[format].help}
          change={(format) => set({ format })}
        />
        {format === "arena" && (
          <Choice
            label={t("club.minutes")}
            value={minutes}
            choices={counts(5, 10, 15, 20, 30, 45)}
            change={(minutes) => set({ minutes })}
          />
        )}
        {format === "swiss" && (
          <Choice
            label={t("club.rounds")}
            value={rounds}
            choices={counts(2, 3, 4, 5, 6, 7)}
            change={(rounds) => set({ rounds })}
          />
        )}
        {(format === "swiss" || format === "round-robin") && (
          <Toggle label={t("club.manual")} on={manual} change={(manual) => set({ manual })} />
        )}
        <ClockChoice seconds={moveSeconds} change={(moveSeconds) => set({ moveSeconds })} />
      </section>
      <Rules
        key={game}
        {...loaded}
        plan={plan}
        change={(change) => setState({ picked, rules: { ...rules, ...change } })}
      />
    </Form>
  );
}
