import map from "picture:fluent-emoji-flat/world-map";
import type { ComponentChild } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { lazy } from "../board/pages/loaded";
import { Notice } from "../board/pages/page";
import { plug } from "../board/pages/plug";
import { refresh } from "../board/pages/refresh";
import { type Route, route } from "../board/pages/route";
import { Toasts } from "../board/pages/toast";
import { t } from "../language";
import { api } from "../link/api";
import { Home } from "./home/home";
import { arrive, atClaimPage, followPlayer, knownRecovery, locked, me } from "./player";
import { dropSecondTaps } from "./second-tap";
import TablePage from "./table";
import { deliverUnsent } from "./table/unsent";

const Analysis = lazy(() => import("./analysis"));
const Claim = lazy(() => import("./settings/claim"));
const ClubPages = lazy(() => import("./club"));
const Clubs = lazy(() => import("./club/clubs"));
const Code = lazy(() => import("./home/code"));
const Credits = lazy(() => import("./settings/credits"));
const Door = lazy(() => import("./home/door"));
const GamePage = lazy(() => import("./setup/game-page"));
const NewTable = lazy(() => import("./setup/new-table"));
const Owner = lazy(() => import("./owner"));
const OwnRoom = lazy(() => import("./home/own-room"));
const Progress = lazy(() => import("./progress"));
const Puzzle = lazy(() => import("./puzzle"));
const Rearrange = lazy(() => import("./setup/rearrange"));
const Recovered = lazy(() => import("./settings/recovered"));
const Review = lazy(() => import("./review"));
const Settings = lazy(() => import("./settings/settings"));

/** Returns the page at a route. These addresses get shared and bookmarked, so they never change. */
function pageAt({ parts }: Route): ComponentChild {
  const [section, id, page, number] = parts;
  if (!section) return <Home />;
  if (section === "t" && id) {
    if (!page) return <TablePage id={id} />;
    if (page === "change") return <Rearrange id={id} />;
    if (page === "review" && Number(number) > 0) return <Review id={id} round={Number(number)} />;
  }
  if (section === "g" && id) {
    if (!page) return <NewTable game={id} />;
    if (page === "puzzles") return <Puzzle game={id} daily={number === "daily"} />;
    return page === "analysis" ? <Analysis id={id} /> : <GamePage game={id} slug={page} />;
  }
  if (section === "p" && id) return <Puzzle id={id} />;
  if (section === "progress") return <Progress />;
  if (section === "clubs") return api.byLink ? <Clubs /> : <OwnRoom />;
  if (section === "c" && id)
    return api.byLink ? <ClubPages id={id} page={page} item={number} /> : <OwnRoom />;
  if (section === "join") return api.byLink ? <Code /> : <OwnRoom />;
  if (section === "claim") return <Claim />;
  if (section === "owner" && api.byLink) return <Owner />;
  if (section === "settings") return <Settings />;
  if (section === "credits") return <Credits />;
  return <Notice picture={map} title={t("shell.missing")} detail={t("shell.missingDetail")} />;
}

/** Draws one page afresh, and keeps a fault in it from blanking the screen. */
function Guarded({ children }: { children: ComponentChild }) {
  const [error] = useErrorBoundary((fault) => console.error(fault));
  if (!error) return children;
  return (
    <Notice picture={plug} title={t("shell.crashed")} detail={t("shell.crashedDetail")}>
      <button type="button" class="button primary large" onClick={() => location.reload()}>
        {t("shell.reload")}
      </button>
    </Notice>
  );
}

/** The owner needs no player, and has a password of their own. */
const atOwnersPage = (): boolean => route.value.parts[0] === "owner";

function RecoveryNews() {
  const at = me.value?.recovered;
  return at && at !== knownRecovery.value ? <Recovered at={at} /> : null;
}

/** The whole client. */
export default function App() {
  useEffect(() => {
    // A page that needs the player asks again, and says why it failed.
    if (!atOwnersPage() && !atClaimPage()) arrive().catch(() => {});
    if (api.byLink) followPlayer();
    dropSecondTaps();
    void deliverUnsent();
    document.addEventListener("visibilitychange", () => document.hidden || refresh());
  }, []);
  const shut = locked.value && !atOwnersPage();
  return (
    <>
      <Guarded key={route.value.parts.join("/")}>{shut ? <Door /> : pageAt(route.value)}</Guarded>
      <RecoveryNews />
      <Toasts />
    </>
  );
}
