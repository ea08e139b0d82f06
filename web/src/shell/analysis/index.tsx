// The analysis board: play both sides from any position, with the value of each move on the board.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { AnyGame, Options, Telling } from "../../board/contract";
import { announce } from "../../board/kit";
import { GlyphButton } from "../../board/kit/glyph";
import { copy } from "../../board/pages/copy";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Loading } from "../../board/pages/page";
import { go, href, route } from "../../board/pages/route";
import { useTitle } from "../../board/pages/title";
import { complain } from "../../board/pages/toast";
import { Refusal, refused } from "../../link/link";
import type { GameInfo } from "../../link/types";
import { loadGame, loadInfo, nameOf } from "../catalog";
import { BoardPage } from "../parts/board-page";
import { Stage } from "../parts/stage";
import { movesSince, pathOf, type Question, questionOf } from "./address";
import "./analysis.css";
import { t } from "../../language";
import { AnalysedBoard, sides } from "./board";
import { Dock, Fault, statusOf } from "./dock";
import { useLine } from "./line";
import { PositionDialog } from "./position";
import { Ranking, ranked } from "./ranking";
import { Study } from "./study";

async function load(id: string): Promise<[AnyGame, GameInfo]> {
  const [game, info] = await Promise.all([loadGame(id), loadInfo(id)]);
  if (!info.analysis) throw new Refusal(404, t("analysis.none", { game: nameOf(id) }));
  return [game, info];
}

/** The analysis board of a game. */
export default function AnalysisPage({ id }: { id: string }) {
  const fetched = useFetched(() => load(id), id);
  return <Loaded from={fetched}>{([game, info]) => <Analysis game={game} info={info} />}</Loaded>;
}

/** Calls `paste` with any text that is pasted outside a dialog. */
function usePaste(paste: (text: string) => void): void {
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text").trim();
      if (text && !document.querySelector("dialog[open]")) paste(text);
    };
    document.addEventListener("paste", listener);
    return () => document.removeEventListener("paste", listener);
  });
}

function Analysis({ game, info }: { game: AnyGame; info: GameInfo }) {
  const { id } = info;
  useTitle(t("analysis.tab", { game: nameOf(id) }));
  const study = useMemo(() => new Study(id), []);
  const [editing, edit] = useState(false);
  const [winShown, showWin] = useState(false);

  const question = questionOf(
    route.value.query,
    info.options.map(({ name }) => name),
  );
  const path = pathOf(id, question);
  useLayoutEffect(() => {
    study.want(question);
    return () => study.want(null);
  }, [path]);

  const found = study.found.value;
  const fault = study.fault.value;
  const pending = found && movesSince(found.question, question);
  const current = pending?.length === 0 ? found : null;
  const show = (next: Question): void => go(pathOf(id, next), { replace: true });
  const line = useLine(question, show);

  // A tap that turns out to be illegal is taken back, and so is each one after it.
  const slipped = fault !== null && found !== null && Boolean(pending?.length);
  useEffect(() => {
    if (!slipped) return;
    complain(fault);
    show(refused(fault, 422) ? { ...question, moves: question.moves.slice(0, -1) } : found.question);
  }, [fault]);

  async function setUp(next: Question): Promise<void> {
    await study.ask(next);
    show(next);
  }
  usePaste((position) => setUp({ options: question.options, position, moves: [] }).catch(complain));

  const defaults = Object.fromEntries(info.options.map((option) => [option.name, option.default])) as Options;
  const options = { ...defaults, ...(found?.question ?? question).options };
  const names = game.analysis?.sides ?? sides;
  const telling: Telling<unknown> = {
    view: found?.analysis.view,
    options,
    you: null,
    who: (seat) => ({ name: names[seat] ?? "", you: false }),
  };
  const name = (move: string): string => game.describeMove(move, telling);
  const moves = current?.analysis.moves ?? [];
  const status = statusOf(current, name, telling);
  useEffect(() => {
    if (current && !current.deepening)
      announce(t("analysis.heard", { headline: status.headline, detail: status.detail }));
  }, [current]);

  const best = ranked(moves).find((value) => value.best);
  const broken = fault !== null && !slipped;
  const clear = (): void => show({ options: broken ? {} : question.options, position: "", moves: [] });
  return (
    <BoardPage
      title={nameOf(id)}
      subtitle={t("analysis.title")}
      back={`g/${id}`}
      phase={current ? (current.analysis.turn < 0 ? "over" : "move") : "wait"}
      tools={
        <>
          <GlyphButton glyph="share" label={t("analysis.copyLink")} onClick={() => copy(href(path))} />
          <GlyphButton glyph="restart" label={t("analysis.clear")} onClick={clear} />
        </>
      }
      dock={
        <Dock
          status={broken ? null : status}
          Piece={game.Piece}
          view={found?.analysis.view}
          undo={line.undo}
          redo={line.redo}
          best={best ? () => line.play(best.move) : null}
          edit={() => edit(true)}
          winShown={winShown}
          toggleWin={best?.line ? () => showWin(!winShown) : null}
        />
      }
      aside={<Ranking moves={moves} name={name} play={line.tap} />}
    >
      <Stage label={t("analysis.title")}>
        {broken ? (
          <Fault
            error={fault}
            mend={refused(fault, 422) ? () => edit(true) : null}
            retry={() => study.want(question)}
            clear={clear}
          />
        ) : found ? (
          <AnalysedBoard
            game={game}
            found={found}
            pending={pending}
            options={options}
            ahead={winShown ? best?.line : undefined}
            play={line.tap}
          />
        ) : (
          <Loading />
        )}
      </Stage>
      {editing && (
        <PositionDialog
          game={game}
          position={
            found && !broken ? found.analysis.position : question.position || question.moves.join(" ")
          }
          options={question.options}
          suspects={broken ? info.options.filter(({ name }) => name in question.options) : []}
          setUp={(next) => setUp({ ...next, first: question.first })}
          close={() => edit(false)}
        />
      )}
    </BoardPage>
  );
}
