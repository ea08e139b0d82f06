import { useState } from "preact/hooks";
import type { Beat, Mark, MoveValue, Seat } from "../../board/contract";
import { dip, usePress, useRoving } from "../../board/kit";
import { Element, Face } from "./card";
import { Value } from "./hand";
import type { Card, Cell, Event, View } from "./types";
import { words } from "./words";

interface Ghost {
  card: Card;
  owner: number;
}

interface GridProps {
  cells: readonly Cell[];
  seats: readonly Seat[];
  beat: Beat<View, Event> | null;
  /** The chosen card, which shows faintly where it would land, and whose it is. */
  ghost?: Ghost;
  /** Whether this screen may place a card now. */
  open: boolean;
  markOf(cell: number): Mark["kind"] | undefined;
  /** The card that a hint or a review puts on a cell. */
  hintedAt(cell: number): Ghost | undefined;
  worthOf(cell: number): MoveValue | undefined;
  place(cell: number, byKeyboard: boolean): void;
}

/** The nine cells. */
export function Grid({ cells, seats, beat, ghost, open, markOf, hintedAt, worthOf, place }: GridProps) {
  const item = useRoving(cells.length, 3);
  const press = usePress(place, open && ghost ? dip : null);
  // The cell under the mouse or the keyboard. A finger has no use for a ghost.
  const [aimed, aim] = useState(-1);
  const leave = (cell: number): void => aim((now) => (now === cell ? -1 : now));
  const flips = beat?.event.type === "flip" ? beat.event : undefined;

  return (
    <fieldset class="triad-grid" aria-label={words.board} data-aiming={open && !!ghost}>
      {cells.map(({ card, owner, bonus, element }, cell) => {
        const mark = markOf(cell);
        const value = card ? undefined : worthOf(cell);
        const faint = hintedAt(cell) ?? (open && cell === aimed ? ghost : undefined);
        const from = flips?.from?.[flips.cells?.indexOf(cell) ?? -1];
        const label = [
          words.cells[cell],
          element && words.elementCell(element),
          card ? words.card(card, bonus) : words.free,
          card && words.ownedBy(seats[owner]?.name ?? ""),
          mark && words.marks[mark],
          value?.words,
        ];
        return (
          <button
            key={cell}
            type="button"
            class="triad-cell"
            {...item(cell)}
            aria-label={label.filter(Boolean).join("; ")}
            aria-disabled={!open || !!card}
            title={card?.name}
            data-cell={cell}
            data-mark={mark}
            onFocusIn={({ currentTarget }) => currentTarget.matches(":focus-visible") && aim(cell)}
            onFocusOut={() => leave(cell)}
            onPointerEnter={({ pointerType }) => pointerType !== "touch" && aim(cell)}
            onPointerLeave={() => leave(cell)}
            onClick={(click) => card || press(cell, click)}
          >
            {element && <Element name={element} />}
            {card && (
              <span
                class="triad-laid"
                data-flip={from === undefined ? undefined : Math.abs(from - cell) === 1 ? "across" : "down"}
              >
                <Face card={card} owner={owner} bonus={bonus} />
                {from !== undefined && <Face card={card} owner={1 - owner} bonus={bonus} />}
              </span>
            )}
            {!card && faint && (
              <span class="triad-ghost">
                <Face card={faint.card} owner={faint.owner} />
              </span>
            )}
            {value && <Value value={value} />}
          </button>
        );
      })}
    </fieldset>
  );
}
