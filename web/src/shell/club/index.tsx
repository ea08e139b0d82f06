// The pages below c/ID. Each keeps itself fresh with plain requests, so none needs a WebSocket.
import { Loaded, lazy } from "../../board/pages/loaded";
import { call } from "../../link/call";
import { refused } from "../../link/link";
import { arrive } from "../player";
import { DoorPage, Invited } from "./door";
import { MemberPage } from "./member-page";
import { usePolled } from "./polled";
import "./club.css";

const NewTournament = lazy(() => import("./new-tournament"));
const OrganiserPage = lazy(() => import("./organiser-page"));
const TournamentPage = lazy(() => import("./tournament-page"));
const WallPage = lazy(() => import("./wall"));

/** The page at c/ID/PAGE/ITEM. */
export default function ClubPages({ id, page, item }: { id: string; page?: string; item?: string }) {
  if (page === "wall") return <WallPage id={id} />;
  if (page === "new") return <NewTournament id={id} />;
  if (page === "organise") return <Invited id={id} />;
  if (page === "name") return <DoorPage id={id} />;
  if (page === "tournaments" && item) return <TournamentPage id={item} />;
  return <ClubHome id={id} />;
}

function ClubHome({ id }: { id: string }) {
  const polled = usePolled(async () => {
    await arrive();
    return call("GET /clubs/{id}", { id }).catch((error) =>
      refused(error, 403) ? ("outside" as const) : Promise.reject(error),
    );
  }, 2000);
  return (
    <Loaded from={polled}>
      {(club) => {
        if (club === "outside") return <DoorPage id={id} entered={polled.again} />;
        const Shown = club.organiser ? OrganiserPage : MemberPage;
        return <Shown club={club} changed={polled.again} stale={polled.stale} />;
      }}
    </Loaded>
  );
}
