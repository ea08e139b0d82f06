import type { Mark, MoveValue } from "../../board/contract";
import { dip, usePress, useRoving } from "../../board/kit";
import { lookup, say, t } from "../../language";
import { Face } from "./card";
import { useDrag } from "./drag";
import type { Held } from "./types";
import { cardLabel, labelOf, nameOf } from "./words";

interface HandProps {
  seat: number;
  name: string;
  near: boolean;
  /** Whether it is this seat's turn. */
  active: boolean;
  slots: number;
  cards: readonly Held[];
  chosen?: Held;
  /** Whether to say which cards the other seat can see. */
  partlyOpen: boolean;
  markOf(held: Held): Mark["kind"] | undefined;
  worthOf(held: Held): MoveValue | undefined;
  /** Absent from a hand that this screen does not play. */
  actions?: {
    allowed(held: Held): boolean;
    choose(held: Held, byKeyboard: boolean): void;
    drop(held: Held, cell: number): void;
  };
}

/** A seat's cards. Each keeps its place when another leaves, so nothing moves under a finger. */
export function Hand(props: HandProps) {
  const { seat, cards, chosen, actions } = props;
  const item = useRoving(cards.length);
  const drag = useDrag();
  const press = usePress((held: Held, byKeyboard) => actions?.choose(held, byKeyboard), dip);

  const draw = (held: Held) => {
    const mark = props.markOf(held);
    const value = props.worthOf(held);
    const exposed = props.partlyOpen && held.public && !!actions;
    const label = labelOf(
      held.card ? cardLabel(held.card, held.bonus) : t("triad.board.faceDown"),
      held.forced && t("triad.board.mustPlay"),
      exposed && t("triad.board.shown"),
      mark && lookup(`triad.mark.${mark}`),
      value && say(value.message),
    );
    const shared = {
      class: "triad-held",
      "aria-label": label,
      "data-mark": mark,
      title: held.card && nameOf(held.card),
    };
    const face = (
      <>
        <Face card={held.card} owner={seat} bonus={held.bonus} />
        {exposed && <span class="triad-eye" />}
        {value && <Value value={value} />}
      </>
    );
    if (!actions) {
      return (
        <span role="img" {...shared} data-forced={held.forced}>
          {face}
        </span>
      );
    }
    const allowed = actions.allowed(held);
    return (
      <button
        type="button"
        {...shared}
        {...item(cards.indexOf(held))}
        {...(allowed &&
          drag.handlers(
            (cell) => actions.drop(held, cell),
            () => actions.choose(held, false),
          ))}
        aria-pressed={held === chosen}
        aria-disabled={!allowed}
        onClick={(click) => allowed && press(held, click)}
      >
        {face}
      </button>
    );
  };

  return (
    <fieldset
      class={props.near ? "triad-hand near" : "triad-hand far"}
      aria-label={t("triad.board.hand", { name: props.name })}
      data-seat={seat}
      data-active={props.active}
      data-chosen={!!chosen}
    >
      {Array.from({ length: props.slots }, (_, slot) => {
        const held = cards.find((h) => h.slot === slot);
        return (
          <div key={slot} class="triad-slot" data-slot={slot}>
            {held && draw(held)}
          </div>
        );
      })}
    </fieldset>
  );
}

/** What a move is worth, on the analysis board. */
export function Value({ value }: { value: MoveValue }) {
  return (
    <span class="triad-value" data-outcome={value.outcome} data-best={value.best}>
      {say(value.message)}
    </span>
  );
}
