import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { go, href } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { say, t } from "../../language";
import type { GameInfo, Schemas } from "../../link/types";
import { levelName, loadGame, nameOf } from "../catalog";
import { nextPath } from "../puzzle/address";
import { tableFor } from "../setup/start";
import { RatingGraph } from "./graph";

export type Standing = Schemas["GameProgress"];

interface CardProps {
  standing: Standing;
  info: GameInfo;
}

async function challenge(info: GameInfo, bot: string): Promise<void> {
  const game = await loadGame(info.id);
  const { id } = await tableFor({ game: info.id, seats: ["me", `bot:${bot}`], options: {} }, { game, info });
  go(`t/${id}`);
}

/** One game's part of the page. */
export function GameCard({ standing, info }: CardProps) {
  const { record, rating, history, next, missed } = standing;
  const played = record.wins + record.draws + record.losses > 0;
  return (
    <section class="panel stack progress-game" aria-labelledby={`progress-${info.id}`}>
      <header>
        <div>
          <h2 id={`progress-${info.id}`}>{nameOf(info.id)}</h2>
          <p class="help">{played ? t("progress.record", record) : t("progress.unplayed")}</p>
        </div>
        {rating && (
          <p class="progress-rating">
            <small>{t("progress.rating")}</small> <b>{rating.value}</b>
          </p>
        )}
      </header>
      {history.length > 1 && <RatingGraph history={history} />}
      {rating && (
        <p>
          {rating.provisional
            ? t("progress.provisional")
            : t("progress.like", { level: levelName(rating.like) })}
        </p>
      )}
      <Rungs standing={standing} info={info} />
      <button type="button" class="button" onClick={() => challenge(info, next).catch(complain)}>
        <Glyph name="play" />
        {t("progress.playNext", { level: levelName(next) })}
      </button>
      {missed.length > 0 && <Missed standing={standing} info={info} />}
      <Puzzles standing={standing} info={info} />
    </section>
  );
}

function Rungs({ standing: { beaten }, info: { bots, levels } }: CardProps) {
  return (
    <div>
      <h3>{t("progress.beaten", { count: beaten.length, total: bots.length })}</h3>
      <ol class="progress-rungs">
        {bots.map((bot, i) => {
          const words = t("progress.rung", { level: levelName(bot), beaten: String(beaten.includes(bot)) });
          return (
            <li key={bot} title={words} data-beaten={beaten.includes(bot) || undefined}>
              <Avatar seat={{ avatar: levels[i]?.avatar ?? "robot" }} />
              {beaten.includes(bot) && <Glyph name="check" />}
              <span class="visually-hidden">{words}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Missed({ standing: { game, missed } }: CardProps) {
  return (
    <div>
      <h3>{t("progress.missed")}</h3>
      <ul class="progress-missed">
        {missed.map(({ id, name, meaning, rounds, puzzles }) => (
          <li key={id}>
            <div>
              <b id={`${game}-${id}`}>{say(name)}</b>{" "}
              <small>{t("progress.missedIn", { count: rounds })}</small>
              <p class="help">{say(meaning)}</p>
            </div>
            {puzzles && (
              <a class="button" href={href(nextPath(game, { theme: id }))} aria-describedby={`${game}-${id}`}>
                {t("progress.practise")}
              </a>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Puzzles({ standing: { game, puzzles } }: CardProps) {
  if (!puzzles) return null;
  const { solved, total, level, due, waiting } = puzzles;
  return (
    <div class="progress-puzzles">
      <h3>{t("progress.solved", { solved, total, level })}</h3>
      {due > 0 && <p class="progress-due">{t("home.mistakes", { count: due })}</p>}
      {due === 0 && waiting > 0 && <p class="help">{t("progress.waiting", { count: waiting })}</p>}
      <div class="row even">
        <a class="button primary" href={href(nextPath(game, {}))}>
          {t("progress.puzzles")}
        </a>
        <a class="button" href={href(`g/${game}/puzzles/daily`)}>
          {t("progress.daily")}
        </a>
      </div>
    </div>
  );
}
