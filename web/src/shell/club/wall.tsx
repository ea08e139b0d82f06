import { useEffect } from "preact/hooks";
import { Avatar } from "../../board/kit";
import { Loaded } from "../../board/pages/loaded";
import { Back, Heading } from "../../board/pages/page";
import { useTitle } from "../../board/pages/title";
import { t } from "../../language";
import { call } from "../../link/call";
import { arrive } from "../player";
import { withShownNames } from "../table/holders";
import { usePolled } from "./polled";
import { Countdown, Podium, Standings } from "./standings";
import type { Member, Tournament, Wall } from "./types";
import { WallBoards } from "./wall-boards";
import { WayIn } from "./way-in";
import { stageOf, titleOf } from "./words";
import "./wall.css";

/** What does not fit is shown a page at a time, each for this long. */
const pageMs = 8000;
const leaders = 3; // who are on every page of the standings
const rowsAPage = 7;
const namesAPage = 40;

/** After this, the wall shows the code again in place of the podium. */
const podiumMs = 30 * 60_000;

const pageNow = (): number => Math.floor(performance.now() / pageMs);

function pageOf<T>(all: readonly T[], size: number): T[] {
  const first = (pageNow() % Math.max(Math.ceil(all.length / size), 1)) * size;
  return all.slice(first, first + size);
}

/** A club on a projector. It follows from the code to the podium with nobody touching it, by one request a second. */
export default function WallPage({ id }: { id: string }) {
  const polled = usePolled(async () => {
    await arrive();
    const wall = await call("GET /clubs/{id}/wall", { id, page: pageNow() });
    return { ...wall, tables: await Promise.all(wall.tables.map(withShownNames)) };
  }, 1000);
  useTitle(polled.value?.name ?? null);
  return <Loaded from={polled}>{(wall) => <Shown id={id} wall={wall} stale={polled.stale} />}</Loaded>;
}

function Shown({ id, wall, stale }: { id: string; wall: Wall; stale?: boolean }) {
  const { ended } = wall.tournament ?? {};
  const tournament = ended && Date.now() - Date.parse(ended) > podiumMs ? undefined : wall.tournament;
  const here = wall.members.filter(({ absent }) => !absent);
  const stage = tournament
    ? `${titleOf(tournament)} · ${stageOf(tournament)}`
    : t("club.members", { count: here.length });
  const ranked = tournament?.standings ?? [];
  const rows = [...ranked.slice(0, leaders), ...pageOf(ranked.slice(leaders), rowsAPage)];
  const wayIn = <WayIn id={id} code={wall.code} />; // at a closed door too, for members on new devices
  useWakeLock();
  return (
    <main class="wall" data-gathering={!tournament} data-paused={tournament?.paused}>
      <header>
        <Back to={`c/${id}`} />
        <Heading>{wall.name}</Heading>
        <p role="status">{stale ? t("club.offline") : stage}</p>
        {tournament && <Countdown tournament={tournament} />}
      </header>
      {tournament ? (
        <>
          <Middle tournament={tournament} wall={wall} />
          <div class="wall-side">
            <Standings tournament={tournament} rows={rows} />
            {wayIn}
          </div>
        </>
      ) : (
        <>
          {wayIn}
          <Crowd members={pageOf(here, namesAPage)} />
        </>
      )}
    </main>
  );
}

function Middle({ tournament, wall }: { tournament: Tournament; wall: Wall }) {
  if (wall.tables.length > 0) return <WallBoards tables={wall.tables} />;
  return (
    <div class="wall-middle">
      {tournament.status === "over" ? (
        <Podium tournament={tournament} />
      ) : (
        <p>{tournament.paused ? t("club.paused") : t("club.waitNext")}</p>
      )}
    </div>
  );
}

function Crowd({ members }: { members: readonly Member[] }) {
  return (
    <ul class="wall-crowd">
      {members.map(({ id, name, avatar = "" }) => (
        <li key={id}>
          <Avatar seat={{ avatar }} />
          <bdi class="clip">{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** Keeps the screen from sleeping, where the browser can: not over plain HTTP, nor in older ones. */
function useWakeLock(): void {
  useEffect(() => {
    const lock = "wakeLock" in navigator ? navigator.wakeLock.request("screen").catch(() => {}) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, []);
}
