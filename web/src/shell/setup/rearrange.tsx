import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Choice } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { Confirm } from "../../board/pages/dialog";
import { Form } from "../../board/pages/form";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Page } from "../../board/pages/page";
import { go, href } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { games } from "../../games/games";
import { list, t } from "../../language";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { nameOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { arrive } from "../player";
import { useFollowedTable } from "../table/follow";
import { AskResign, AskRestart } from "../table/give-up";
import { hasPlayToLose } from "../table/progress";
import { Reactions } from "../table/reactions";
import { seatsInPlay } from "../table/seating";
import { ClockPanel } from "./clock";
import { followPeople, peopleAt, planOf } from "./lineup";
import { loadForSetup } from "./load";
import { Rules } from "./options";
import { arrangementOf, fitPlan, type LoadedGame, type Plan } from "./plan";
import { Seats } from "./seats";
import "../table/news.css";
import "./setup.css";

const choices = Object.keys(games).map((id) => ({
  value: id,
  label: nameOf(id),
  picture: <Artwork game={id} />,
}));

/** Changes a table's game, options or seats. Its link, its tallies and its past rounds stay. */
export default function Rearrange({ id }: { id: string }) {
  return <Loaded from={useFetched(arrive, "")}>{() => <FollowedTable id={id} />}</Loaded>;
}

function FollowedTable({ id }: { id: string }) {
  return <Loaded from={useFollowedTable(id)}>{(table) => <ChangePage table={table} />}</Loaded>;
}

function ChangePage({ table }: { table: Table }) {
  return (
    <Loaded from={useFetched(() => loadForSetup(table.game), table.game)}>
      {(current) => (
        <div class="setup-page">
          <Page title={t("setup.nextRound")} back={`t/${table.id}`}>
            <ChangeForm table={table} current={current} />
          </Page>
          <div class="table-news">
            <Reactions />
          </div>
        </div>
      )}
    </Loaded>
  );
}

interface ChangeProps {
  table: Table;
  /** The game that the table plays now. */
  current: LoadedGame;
}

function ChangeForm({ table, current }: ChangeProps) {
  const [{ loaded, plan }, setState] = useState({ loaded: current, plan: planOf(table) });
  /** Set while the host is asked whether they mean it, and given their answer. */
  const [question, ask] = useState<{ answer(yes: boolean): void } | null>(null);
  const change = (change: Partial<Plan>): void => setState({ loaded, plan: { ...plan, ...change } });

  const people = peopleAt(table);
  const seen = useRef({ people, table });
  useLayoutEffect(() => {
    const seats = followPeople(plan.seats, seen.current.people, people, loaded.info.seats.max);
    seen.current = { people, table };
    if (seats.join() !== plan.seats.join()) change({ seats });
  }, [table]);

  const pick = async (id: string): Promise<void> => {
    const picked = await loadForSetup(id);
    const now = planOf(seen.current.table);
    setState({
      loaded: picked,
      plan: fitPlan(id === table.game ? now : { ...now, options: {} }, picked.info),
    });
  };

  if (!table.host || !table.canChange) return <NotNow table={table} current={current} />;

  const leftOut = [...people].filter(([seat]) => !plan.seats.includes(seat));
  const unseated =
    leftOut.length > 0
      ? t("setup.unseated", { names: list(leftOut.map(([, { name }]) => name)) })
      : undefined;
  const losesPlay = hasPlayToLose(table, current.game);
  const arrangement = arrangementOf(plan, loaded);
  const apply = async (): Promise<void> => {
    if (losesPlay || leftOut.some(([seat]) => seat.startsWith("seat:"))) {
      if (!(await new Promise((answer) => ask({ answer })))) return;
    }
    await api.arrange(table.id, { ...arrangement, version: table.version });
    go(`t/${table.id}`, { replace: true });
  };
  const answers = {
    confirm: () => question?.answer(true),
    close(): void {
      ask(null);
      queueMicrotask(() => question?.answer(false)); // a dialog closes first, and then confirms
    },
  };

  return (
    <>
      <Form
        class="setup-form"
        action={t("setup.newRound")}
        content={JSON.stringify(arrangement)}
        submit={apply}
      >
        <section class="panel game-choice">
          <Choice
            label={t("setup.game")}
            value={loaded.info.id}
            choices={choices}
            help={nameOf(loaded.info.id)}
            change={(id) => pick(id).catch(complain)}
          />
        </section>
        <Seats {...loaded} plan={plan} people={people} unseated={unseated} change={change} />
        <Rules key={loaded.info.id} {...loaded} plan={plan} change={change} />
        <ClockPanel plan={plan} change={change} />
      </Form>
      {question &&
        (losesPlay ? (
          <AskRestart table={table} game={current.game} more={unseated} {...answers} />
        ) : (
          <Confirm
            title={t("setup.withoutThem")}
            detail={unseated ?? ""}
            action={t("setup.newRound")}
            {...answers}
          />
        ))}
    </>
  );
}

/** Stands in for the form while the room would refuse it, and offers the ways on. */
function NotNow({ table, current: { game } }: ChangeProps) {
  const [resigning, setResigning] = useState(false);
  const canResign = table.host && seatsInPlay(table).length > 0;
  let reason = canResign ? t("setup.finishFirst") : t("setup.othersPlaying");
  if (!table.host) reason = t("setup.hostOnly", { name: table.hostName });
  return (
    <section class="panel stack">
      <p role="status">{reason}</p>
      <div class="row even">
        <a class="button primary" rel="prev" href={href(`t/${table.id}`)}>
          <Glyph name="play" />
          {t("table.toTable")}
        </a>
        {canResign && (
          <button type="button" class="button" onClick={() => setResigning(true)}>
            <Glyph name="flag" />
            {t("table.resign")}
          </button>
        )}
      </div>
      {resigning && canResign && (
        <AskResign
          table={table}
          game={game}
          confirm={(seat) => api.resign(table, seat).catch(complain)}
          close={() => setResigning(false)}
        />
      )}
    </section>
  );
}
