import { useRef } from "preact/hooks";
import { doubleTapMs } from "../table/taps";
import { movesSince, type Question } from "./address";

/** The ways along a line of moves. Those that lead nowhere just now are null. */
export interface Line {
  play(move: string): void;
  /** Like `play`, but drops the second half of a double tap. */
  tap(move: string): void;
  undo: (() => void) | null;
  redo: (() => void) | null;
}

/** Steps from `question` by calling `show`. Undone moves can be redone until another is played in their place. */
export function useLine(question: Question, show: (next: Question) => void): Line {
  const furthest = useRef(question);
  const tapped = useRef({ move: "", at: 0 });
  if (!movesSince(question, furthest.current)) furthest.current = question;
  const [undone] = movesSince(question, furthest.current) ?? [];

  const play = (move: string): void => show({ ...question, moves: [...question.moves, move] });
  const undo = (): void => {
    tapped.current.move = "";
    show({ ...question, moves: question.moves.slice(0, -1) });
  };
  return {
    play,
    tap(move) {
      const at = performance.now();
      if (move === tapped.current.move && at - tapped.current.at < doubleTapMs) return;
      tapped.current = { move, at };
      play(move);
    },
    undo: question.moves.length > 0 ? undo : null,
    redo: undone === undefined ? null : () => play(undone),
  };
}
