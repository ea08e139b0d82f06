// How the player is getting on in each game, with the ways to its puzzles.
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Page } from "../../board/pages/page";
import { prepare, t } from "../../language";
import { api } from "../../link/api";
import { call } from "../../link/call";
import { arrive } from "../player";
import { GameCard, type Standing } from "./card";
import "./progress.css";

const rounds = ({ record }: Standing): number => record.wins + record.draws + record.losses;

/** What waits for the player comes first, then what they play most, then games with puzzles. */
const interest = (each: Standing): number =>
  (each.puzzles?.due ? 1e9 : 0) + 2 * (rounds(each) + (each.puzzles?.solved ?? 0)) + (each.puzzles ? 1 : 0);

async function load() {
  await arrive();
  const [{ games }, infos] = await Promise.all([call("GET /me/progress"), api.games()]);
  await prepare(...games.flatMap(({ missed }) => missed.map(({ name }) => name)));
  return games
    .sort((a, b) => interest(b) - interest(a))
    .flatMap((standing) =>
      infos.filter(({ id }) => id === standing.game).map((info) => ({ standing, info })),
    );
}

export default function ProgressPage() {
  return (
    <Loaded from={useFetched(load, "")}>
      {(games) => (
        <Page title={t("progress.title")} wide>
          <div class="progress-games">
            {games.map((each) => (
              <GameCard key={each.info.id} {...each} />
            ))}
          </div>
          <p class="help">{t("progress.private")}</p>
        </Page>
      )}
    </Loaded>
  );
}
