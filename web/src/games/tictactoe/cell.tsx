import { Component } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MoveValue } from "../../board/contract";
import { type RovingProps, sound } from "../../board/kit";
import { Token, type TokenName } from "./tokens";
import "./cell.css";

/** A token on the board. One that is `fresh` when it appears is drawn stroke by stroke. */
function Drawn({ name, fresh }: { name: TokenName; fresh: boolean }) {
  const [drawing] = useState(fresh);
  useLayoutEffect(() => {
    if (!drawing) return;
    sound([
      { hz: 520, to: 700, ms: 90, wave: "triangle", volume: 0.4 },
      { hz: 640, to: 460, ms: 110, at: 130, wave: "triangle", volume: 0.4 },
    ]);
  }, []);
  return <Token name={name} class={drawing ? "drawn" : ""} />;
}

/** What a move is worth. Where cells are small the words shrink to a sign and a number. */
function Worth({ value }: { value: MoveValue }) {
  const sign = { win: "+", loss: "−", draw: "=", unknown: value.best ? "?" : "" }[value.outcome];
  return (
    <span class="ttt-value" data-outcome={value.outcome} data-best={value.best || undefined}>
      <span>{value.words.replace("in ", "in\u00a0")}</span>
      <span>{sign + value.words.replace(/\D/g, "")}</span>
    </span>
  );
}

interface CellProps {
  name: string;
  /** Everything about the cell in words: whatever else is drawn differently, this differs too. */
  label: string;
  /** Whose token is here, if any. */
  seat?: number;
  token?: TokenName;
  value?: MoveValue;
  marks: string;
  open: boolean;
  last: boolean;
  won: boolean;
  aimed: boolean;
  fresh: boolean;
  roving: RovingProps;
}

/** One cell's button. A tap changes two or three of up to 225, so the rest are not drawn again. */
export class Cell extends Component<CellProps> {
  override shouldComponentUpdate({ label, seat, open, aimed }: CellProps): boolean {
    const now = this.props;
    return label !== now.label || seat !== now.seat || open !== now.open || aimed !== now.aimed;
  }

  override render({
    name,
    label,
    seat,
    token,
    value,
    marks,
    open,
    last,
    won,
    aimed,
    fresh,
    roving,
  }: CellProps) {
    return (
      <button
        type="button"
        class="ttt-cell"
        value={name}
        aria-label={label}
        aria-disabled={!open}
        title={token ? undefined : value?.words}
        data-seat={seat}
        data-last={last || undefined}
        data-won={won || undefined}
        data-aimed={aimed || undefined}
        data-marks={marks || undefined}
        {...roving}
      >
        {token && <Drawn name={token} fresh={fresh && last} />}
        {value && !token && <Worth value={value} />}
      </button>
    );
  }
}
