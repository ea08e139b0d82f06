// "Show me": a line of play that the judge gave, acted out on the board.
import type { Journey } from "./journey";
import type { Frame, Judged, Story } from "./story";

/** A line, with every position on its way. */
export interface Line {
  moves: readonly string[];
  /** The position that it starts from, and then one after each move. */
  frames: readonly Frame[];
}

/** Returns the line of the move under review, or of the move that was tried in its place. */
export function lineOf(story: Story, { at, puzzle }: Journey, played: Judged | undefined): Line | undefined {
  const move = puzzle ? puzzle.answer?.move : played;
  if (!move?.line) return undefined;
  const frames = story.secret ? story.frames.mover : story.frames.own;
  const after = puzzle?.answer?.frame ?? story.frames.own[at];
  const start = startsAfter(move) ? after : frames[at - 1];
  return start && { moves: move.line.moves, frames: [start, ...move.line.frames] };
}

/** Whether a move's line shows what it allowed, rather than what could have been played in its place. */
export function startsAfter({ line, ply }: Judged): boolean {
  return line !== undefined && line.from > ply;
}
