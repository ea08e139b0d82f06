// The review of a finished round: its moves on the game's own board, with the judge's opinion of each.
import { useEffect, useState } from "preact/hooks";
import { Glyph, GlyphButton } from "../../board/kit/glyph";
import { Dialog } from "../../board/pages/dialog";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { href } from "../../board/pages/route";
import { ShareLink } from "../../board/pages/share";
import { useTitle } from "../../board/pages/title";
import { t } from "../../language";
import { api } from "../../link/api";
import { pathOf } from "../analysis/address";
import { nameOf } from "../catalog";
import { BoardPage } from "../parts/board-page";
import { Plates } from "../parts/plates";
import { TableNews } from "../table/news";
import { Dock } from "./dock";
import { useFramesAround } from "./frames";
import { type Journey, useJourney } from "./journey";
import { Key } from "./key";
import { Moves } from "./moves";
import { type Picture, pictureOf, Replay } from "./replay";
import { asOf, loadStory, type Story, tally, useVerdicts } from "./story";
import "./review.css";

export default function ReviewPage({ id, round }: { id: string; round: number }) {
  return (
    <Loaded from={useFetched(() => loadStory(id, round), `${id} ${round}`)}>
      {(story) => <Review story={story} />}
    </Loaded>
  );
}

function Review({ story: whole }: { story: Story }) {
  const verdicts = useVerdicts(whole);
  const journey = useJourney(whole, verdicts);
  const story = asOf(whole, journey.at);
  const [sheet, open] = useState<"moves" | "share" | "key" | null>(null);
  const fetched = useFramesAround(story.films, journey.at);
  const close = (): void => open(null);
  const { game, record, seats } = story;
  const reading = { story, verdicts, journey };
  const picture = pictureOf(story, journey, verdicts.moves[journey.at]);
  useTitle(t("review.tab", { game: nameOf(record.game) }));
  useArrows(journey);

  const tools = (
    <>
      {story.secret && (
        <button
          type="button"
          class="button quiet"
          aria-label={t("review.reveal")}
          title={t("review.reveal")}
          aria-pressed={journey.revealed}
          onClick={() => journey.reveal(!journey.revealed)}
        >
          <Glyph name="eye" />
        </button>
      )}
      {game.analysis && !game.analysis.Editor && (
        <a
          class="button quiet"
          href={href(analysisOf(story, picture))}
          aria-label={t("review.analyse")}
          title={t("review.analyse")}
        >
          <Glyph name="chart" />
        </a>
      )}
      <span class="review-list-opener">
        <GlyphButton glyph="log" label={t("review.moves")} onClick={() => open("moves")} />
      </span>
      {api.byLink && <GlyphButton glyph="share" label={t("review.share")} onClick={() => open("share")} />}
    </>
  );
  const plates = !game.drawsSeats && (
    <Plates
      seats={seats}
      Piece={game.Piece}
      view={picture.frame.view}
      turn={story.frames.own[journey.at]?.seat ?? null}
      scores={game.scored ? picture.frame.scores : undefined}
      winners={journey.at === journey.end && record.result?.winners.length === 1 ? record.result.winners : []}
      notes={seats.map((_, seat) => tally(verdicts, seat))}
    />
  );

  return (
    <div class="review-page">
      <BoardPage
        title={t("review.title")}
        subtitle={
          story.inTournament
            ? t("review.subtitleTournament", { game: nameOf(record.game) })
            : t("review.subtitle", { game: nameOf(record.game), round: story.round })
        }
        back={`t/${story.id}`}
        phase={verdicts.complete ? "reviewed" : "reviewing"}
        tools={tools}
        plates={plates}
        dock={<Dock {...reading} explain={() => open("key")} />}
        aside={<Moves {...reading} />}
      >
        {fetched && <Replay story={story} journey={journey} picture={picture} />}
      </BoardPage>
      <TableNews id={story.id} />
      {sheet === "moves" && (
        <Dialog title={t("review.moves")} close={close}>
          <Moves {...reading} picked={close} />
        </Dialog>
      )}
      {sheet === "key" && (
        <Key move={journey.puzzle ? undefined : verdicts.moves[journey.at]} close={close} />
      )}
      {sheet === "share" && (
        <Dialog title={t("review.share")} close={close}>
          <p>{t("review.shareHelp")}</p>
          <ShareLink address={href(journey.path)} />
        </Dialog>
      )}
    </div>
  );
}

/** Returns the route of a position on the analysis board, in a game whose moves alone lead to it. */
function analysisOf({ record, options, frames }: Story, { frame, line }: Picture): string {
  const from = line?.start ?? frame;
  const earlier = frames.own.filter(({ ply }) => ply < from.ply);
  const moves = [...[...earlier, from].map(({ move }) => move), ...(line?.moves ?? [])].filter(Boolean);
  return pathOf(record.game, { options, first: record.first, position: "", moves });
}

/** Steps with the left and right arrows, wherever they mean nothing else. */
function useArrows({ step, puzzle, shown }: Journey): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const by = event.key === "ArrowRight" ? 1 : event.key === "ArrowLeft" ? -1 : 0;
      const taken = event.target instanceof Element && event.target.closest("input, dialog");
      const plain = !(event.altKey || event.metaKey || event.ctrlKey || event.shiftKey);
      if (by && plain && !taken && (!puzzle || shown !== null) && !event.defaultPrevented) step(by);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
