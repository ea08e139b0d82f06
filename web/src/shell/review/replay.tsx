import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Mark } from "../../board/contract";
import { paced } from "../../board/kit";
import { t } from "../../language";
import { Pacer, type Step } from "../pacer";
import { Stage } from "../parts/stage";
import { marksOf, resultOf } from "../telling";
import type { Journey } from "./journey";
import { lineOf } from "./line";
import { betterMoves, type Frame, isError, type Judged, type Story } from "./story";

/** What the board is to show. */
export interface Picture {
  frame: Frame;
  /** The frame before it, for acting out the move between them. */
  before?: Frame | undefined;
  marks: readonly Mark[];
  /** While a line is on show: where it starts, its moves so far, and whether more follow. */
  line?: { start: Frame; moves: readonly string[]; more: boolean };
}

/** Milliseconds at normal speed for which each position of a line is at rest. */
const linePauseMs = 450;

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

  const { shown } = journey;
  const line = lineOf(story, journey, move);
  if (line && shown !== null) {
    return {
      frame: line.frames[shown] as Frame,
      before: line.frames[shown - 1],
      marks: [],
      line: {
        start: line.frames[0] as Frame,
        moves: line.moves.slice(0, shown),
        more: shown < line.moves.length,
      },
    };
  }
  const played: Mark = { at: move.move, kind: "played" };
  if (puzzle?.answer) return { frame: puzzle.answer.frame, before: frames[at - 1], marks: [] };
  if (puzzle) return { ...position(at - 1, puzzle.move ? [] : [played]), before: undefined };
  if (knew) return position(at - 1, [played, ...marksOf([], knew.marks)]);
  if (!isError(move)) return position(at, move.only ? marksOf([], move.marks) : []);
  return position(at - 1, [played, ...marksOf(betterMoves(story, at, move), move.marks)]);
}

interface ReplayProps {
  story: Story;
  journey: Journey;
  picture: Picture;
}

/** The game's own board. A step forwards is acted out, and any other change is a cut. */
export function Replay({ story, journey, picture: { frame, before, marks, line } }: ReplayProps) {
  const { game, record, options, seats, you } = story;
  const { at, end, puzzle, shown, playing } = journey;
  const last = useRef({ at, frame, shown });
  const pacer = useMemo(() => {
    const forwards =
      shown === null
        ? last.current.shown === null &&
          ((at === last.current.at + 1 && frame.ply > last.current.frame.ply) || puzzle?.answer)
        : shown - 1 === last.current.shown;
    const from = forwards && before ? before : frame;
    const next = new Pacer<Step>(game, { view: from.view, events: [] });
    if (from !== frame) next.push({ view: frame.view, events: frame.events, own: Boolean(puzzle && !line) });
    return next;
  }, [frame]);
  last.current = { at, frame, shown };
  useEffect(() => () => pacer.stop(), [pacer]);

  const { view, beat, busy } = pacer.showing.value;
  useEffect(() => {
    if (!playing || busy || !line?.more) return;
    const timer = setTimeout(() => journey.show(line.moves.length + 1), paced(linePauseMs));
    return () => clearTimeout(timer);
  }, [playing, busy, shown]);

  const { turn, scores } = (busy && before) || frame;
  const finished = !busy && !puzzle && !line && frame.ply === story.frames.own[end - 1]?.ply;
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
        line={line && before && view === before.view ? line.moves.slice(0, -1) : line?.moves}
        values={{}}
        covered={false}
        clock={null}
        mode="review"
      />
    </Stage>
  );
}
