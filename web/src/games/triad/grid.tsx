import { useState } from "preact/hooks";
import type { Beat, Mark, MoveValue, Seat } from "../../board/contract";
import { dip, usePress, useRoving } from "../../board/kit";
import { lookup, say, t } from "../../language";
import { Element, Face } from "./card";
import { Value } from "./hand";
import type { Card, Cell, Event, View } from "./types";
import { cardLabel, cellName, elementName, labelOf, nameOf } from "./words";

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
  /** The cell of a card that has not reached the room yet. */
  unsent?: number;
  /** The cells that a line on show has filled, in order. */
  line: readonly number[];
  markOf(cell: number): Mark["kind"] | undefined;
  /** The card that a hint or a review puts on a cell. */
  hintedAt(cell: number): Ghost | undefined;
  worthOf(cell: number): MoveValue | undefined;
  place(cell: number, byKeyboard: boolean): void;
}

/** The nine cells. */
export function Grid(props: GridProps) {
  const { cells, seats, beat, ghost, open, unsent, line, markOf, hintedAt, worthOf, place } = props;
  const item = useRoving(cells.length, 3);
  const press = usePress(place, open && ghost ? dip : null);
  // The cell under the mouse or the keyboard. A finger has no use for a ghost.
  const [aimed, aim] = useState(-1);
  const leave = (cell: number): void => aim((now) => (now === cell ? -1 : now));
  const flips = beat?.event.type === "flip" ? beat.event : undefined;

  return (
    <fieldset class="triad-grid" aria-label={t("shell.board")} data-aiming={open && !!ghost}>
      {cells.map(({ card, owner, bonus, element }, cell) => {
        const mark = markOf(cell);
        const value = card ? undefined : worthOf(cell);
        const faint = hintedAt(cell) ?? (open && cell === aimed ? ghost : undefined);
        const from = flips?.from?.[flips.cells?.indexOf(cell) ?? -1];
        const step = line.indexOf(cell) + 1;
        const label = labelOf(
          cellName(cell),
          element && t("triad.board.elementCell", { element: elementName(element) }),
          card ? cardLabel(card, bonus) : t("triad.board.free"),
          card && t("triad.board.ownedBy", { name: seats[owner]?.name ?? "" }),
          step > 0 && t("triad.board.step", { number: step }),
          mark && lookup(`triad.mark.${mark}`),
          value && say(value.message),
        );
        return (
          <button
            key={cell}
            type="button"
            class="triad-cell"
            {...item(cell)}
            aria-label={label}
            aria-disabled={!open || !!card}
            title={card && nameOf(card)}
            data-cell={cell}
            data-target={cell}
            data-flipping={from !== undefined || undefined}
            data-unsent={cell === unsent || undefined}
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
            {step > 0 && <span class="triad-step">{step}</span>}
            {value && <Value value={value} />}
          </button>
        );
      })}
    </fieldset>
  );
}
