import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Mark } from "../../board/contract";
import { t } from "../../language";
import { Pacer, type Step } from "../pacer";
import { Stage } from "../parts/stage";
import { marksOf, resultOf } from "../telling";
import type { Journey } from "./journey";
import { betterMoves, type Frame, isError, type Judged, type Story } from "./story";

/** What the board is to show. */
export interface Picture {
  frame: Frame;
  /** The frame before it, for acting out the move between them. */
  before?: Frame | undefined;
  marks: readonly Mark[];
}

/**
 * Works out the picture. A move is shown made, except that an error, a puzzle and what a bot knew are
 * shown from the position in which the choice was open.
 */
export function pictureOf(story: Story, journey: Journey, move: Judged | undefined): Picture {
  const { at, end, puzzle } = journey;
  const knew = journey.peeking ? move?.knew : undefined;
  const frames = story.frames[puzzle ? "mover" : journey.revealed ? "all" : knew ? "mover" : "own"];
  const position = (index: number, marks: readonly Mark[] = []): Picture => ({
    frame: frames[index] as Frame,
    before: frames[index - 1],
    marks,
  });
  if (!move) return position(Math.min(at, end - 1));

  const played: Mark = { at: move.move, kind: "played" };
  if (puzzle?.answer) return { frame: puzzle.answer.frame, before: frames[at - 1], marks: [] };
  if (puzzle) return { ...position(at - 1, puzzle.move ? [] : [played]), before: undefined };
  if (knew) return position(at - 1, [played, ...marksOf([], knew.marks)]);
  if (!isError(move)) return position(at);
  return position(at - 1, [played, ...marksOf(betterMoves(story, at, move), move.marks)]);
}

interface ReplayProps {
  story: Story;
  journey: Journey;
  picture: Picture;
}

/** The game's own board. A step forwards is acted out, and any other change is a cut. */
export function Replay({ story, journey, picture: { frame, before, marks } }: ReplayProps) {
  const { game, record, options, seats, you } = story;
  const { at, end, puzzle } = journey;
  const last = useRef({ at, frame });
  const pacer = useMemo(() => {
    const forwards = (at === last.current.at + 1 && frame.ply > last.current.frame.ply) || puzzle?.answer;
    const from = forwards && before ? before : frame;
    const next = new Pacer<Step>(game, { view: from.view, events: [] });
    if (from !== frame) next.push({ view: frame.view, events: frame.events, own: Boolean(puzzle) });
    return next;
  }, [frame]);
  last.current = { at, frame };
  useEffect(() => () => pacer.stop(), [pacer]);

  const { view, beat, busy } = pacer.showing.value;
  const { turn, scores } = (busy && before) || frame;
  const finished = !busy && !puzzle && frame.ply === story.frames.own[end - 1]?.ply;
  const { result } = record;
  return (
    <Stage label={t("shell.board")}>
      <game.Board
        view={view}
        beat={beat}
        options={options}
        seats={seats}
        viewer={frame.viewer >= 0 ? frame.viewer : (you[0] ?? null)}
        turn={turn < 0 ? null : turn}
        scores={scores}
        result={finished && result && !result.abandoned ? resultOf(result.winners, you) : null}
        legal={puzzle && !puzzle.move ? frame.legal : []}
        pending={puzzle?.move && !puzzle.answer ? [puzzle.move] : []}
        play={(move) => frame.legal.includes(move) && journey.attempt(move)}
        marks={busy ? [] : marks}
        values={{}}
        covered={false}
        clock={null}
        mode="review"
      />
    </Stage>
  );
}
