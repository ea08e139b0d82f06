import { useEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { type Event, isChoice, type View } from "./view";
import { moveName, openingNote } from "./words";
import "./opening.css";

/** Says what the opening rule asks for now, and offers Swap2's choices. It shows nothing once play is free. */
export function Opening({ view, seats, turn, legal, pending, play, marks, result }: BoardProps<View, Event>) {
  const mover = turn === null ? undefined : seats[turn];
  const you = Boolean(mover?.mine) && (legal.length > 0 || pending.length > 0);
  const note = mover && !result && openingNote(view, { name: mover.name, you });
  const choices = legal.filter(isChoice);

  // A choice removes its buttons. Hand the keyboard back to the board, or it would start again from the top.
  const panel = useRef<HTMLDivElement>(null);
  const board = useRef<Element | null>();
  useEffect(() => {
    if (choices.length > 0 || !board.current) return;
    board.current.querySelector<HTMLElement>('.gomoku-crossing[tabindex="0"]')?.focus();
    board.current = null;
  }, [choices.length]);
  const choose = (move: string, { detail }: MouseEvent): void => {
    if (detail === 0) board.current = panel.current?.parentElement;
    play(move);
  };

  if (!note) return null;
  return (
    <div class="gomoku-opening" ref={panel}>
      <p role="status">{note}</p>
      {choices.length > 0 && (
        <div>
          {choices.map((move) => (
            <button
              key={move}
              type="button"
              data-best={marks.some(({ at, kind }) => at === move && kind === "best") || undefined}
              onClick={(click) => choose(move, click)}
            >
              <span class="gomoku-stone" data-colour={move === "add" ? "either" : move} />
              {moveName(move)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
