import { useEffect, useMemo, useState } from "preact/hooks";
import type { AnyGame, Options } from "../../board/contract";
import { announce } from "../../board/kit";
import { GlyphButton } from "../../board/kit/glyph";
import { pageUsed } from "../../board/kit/used";
import { Dialog } from "../../board/pages/dialog";
import { go, href, route } from "../../board/pages/route";
import { ShareLink } from "../../board/pages/share";
import { useTitle } from "../../board/pages/title";
import { sentences, t } from "../../language";
import { nameOf } from "../catalog";
import { type Action, ActionButton } from "../parts/action";
import { BoardPage } from "../parts/board-page";
import { seatColour } from "../parts/plates";
import { focusBoard, Stage } from "../parts/stage";
import { me } from "../player";
import { resultOf, seatsOf, tellingOf } from "../telling";
import { nextPath, puzzlePath, wishOf } from "./address";
import { Attempt, type Task } from "./attempt";
import { Choose } from "./choose";
import { commentOf } from "./comment";
import "../parts/dock.css";
import "./puzzle.css";

/** A puzzle on its game's own board. */
export function Puzzle({ game, task, daily }: { game: AnyGame; task: Task; daily: boolean }) {
  const attempt = useMemo(() => new Attempt(game, task), []);
  useEffect(() => () => attempt.stop(), []);
  const [hinted, hint] = useState(false);
  const [sheet, open] = useState<"choose" | "share" | null>(null);
  const close = (): void => open(null);
  useTitle(t("puzzles.tab", { game: nameOf(task.game) }));

  const progress = attempt.progress.value;
  const { phase, pending } = progress;
  const { view, beat, busy, step, landed } = attempt.pacer.value.showing.value;
  const solver = task.frame.turn;
  const options = task.options as Options;
  const faces = [0, 1].map((seat) =>
    seat === solver
      ? { name: t("shell.you"), avatar: me.value?.avatar ?? "", kind: "player" as const }
      : { name: t("puzzles.opponent"), avatar: "robot", kind: "bot" as const },
  );
  const { tone, title, text } = commentOf(
    game,
    task,
    progress,
    hinted,
    tellingOf(view, options, faces, [solver]),
  );
  useEffect(() => announce(sentences(title, text)), [title, text]);

  // The focus follows the task: to the board for a move, and to the buttons with a verdict.
  useEffect(() => {
    if (!pageUsed()) return;
    if (phase === "asking") focusBoard();
    else document.querySelector<HTMLElement>(".puzzle-dock .primary")?.focus();
  }, [phase]);

  const wish = wishOf(route.value.query);
  const next = (): void => go(nextPath(task.game, { ...wish, after: task.id }), { replace: true });
  const reveal: Action = { glyph: "eye", label: t("puzzles.solution"), run: () => attempt.reveal() };
  const skip: Action = { glyph: "next", label: t("puzzles.skip"), run: next };
  const onwards: Action = { glyph: "next", label: t("puzzles.next"), primary: true, run: next };
  const retry = (): void => {
    hint(false);
    attempt.retry();
  };
  const actions: Action[] = {
    asking: [
      hinted ? reveal : ({ glyph: "hint", label: t("puzzles.hint"), run: () => hint(true) } satisfies Action),
      skip,
    ],
    wrong: [{ glyph: "undo", label: t("puzzles.again"), primary: true, run: retry } satisfies Action, reveal],
    solved: [onwards],
    revealed: [onwards, { ...reveal, glyph: "restart", brief: true } satisfies Action],
  }[phase];

  const { turn, scores } = landed.frame;
  const top = Math.max(...scores);
  const winners = scores.flatMap((score, seat) => (score === top ? [seat] : []));
  return (
    <BoardPage
      title={daily ? t("puzzles.daily") : task.made ? t("puzzles.own") : t("puzzles.title")}
      subtitle={t("puzzles.subtitle", { game: nameOf(task.game), level: task.level })}
      back="progress"
      phase={busy || pending ? "busy" : phase === "asking" ? "move" : "over"}
      tools={
        <>
          <GlyphButton glyph="sliders" label={t("puzzles.choose")} onClick={() => open("choose")} />
          {!task.made && location.protocol !== "file:" && (
            <GlyphButton glyph="share" label={t("puzzles.share")} onClick={() => open("share")} />
          )}
        </>
      }
      dock={
        <div class="dock puzzle-dock">
          <div class="puzzle-comment" data-tone={tone}>
            <h2>
              <span class="piece puzzle-side" style={seatColour(solver)}>
                {game.Piece && <game.Piece seat={solver} seats={seatsOf(faces, [solver])} view={view} />}
              </span>
              {title}
            </h2>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
            <p tabIndex={0}>{text}</p>
          </div>
          <div class="actions">
            {actions.map((action, i) => (
              <ActionButton key={i} {...action} />
            ))}
          </div>
        </div>
      }
    >
      <Stage label={t("shell.board")}>
        <game.Board
          view={view}
          beat={beat}
          options={options}
          seats={seatsOf(faces, [solver])}
          viewer={solver}
          turn={turn < 0 ? null : turn}
          scores={scores}
          result={turn < 0 && !busy ? resultOf(winners, [solver]) : null}
          legal={attempt.legal}
          pending={pending ? [pending] : []}
          play={(move) => attempt.play(move)}
          marks={attempt.marks}
          line={view === step.view ? step.line : step.line?.slice(0, -1)}
          values={{}}
          covered={false}
          clock={null}
          mode="review"
          practice
        />
      </Stage>
      {sheet === "choose" && <Choose game={task.game} wish={wish} close={close} />}
      {sheet === "share" && (
        <Dialog title={t("puzzles.share")} close={close}>
          <p>{t("puzzles.shareHelp")}</p>
          <ShareLink address={href(puzzlePath(task.id))} />
        </Dialog>
      )}
    </BoardPage>
  );
}
