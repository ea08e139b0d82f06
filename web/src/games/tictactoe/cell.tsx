import { Component } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { MoveValue } from "../../board/contract";
import { type CellState, valueSign, valueWords } from "../../board/grid";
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
  return (
    <span class="ttt-value" data-outcome={value.outcome} data-best={value.best || undefined}>
      <span>{valueWords(value)}</span>
      <span>{valueSign(value)}</span>
    </span>
  );
}

/** Whatever is drawn differently, the label differs too, but for the props that the cell compares. */
interface CellProps extends CellState {
  name: string;
  /** Whose token is here, if any. */
  seat?: number;
  token?: TokenName;
  open: boolean;
  unsent: boolean;
  aimed: boolean;
  fresh: boolean;
  roving: RovingProps;
}

/** One cell's button. A tap changes two or three of up to 225, so the rest are not drawn again. */
export class Cell extends Component<CellProps> {
  override shouldComponentUpdate({ label, seat, open, aimed, unsent }: CellProps): boolean {
    const now = this.props;
    return (
      label !== now.label ||
      seat !== now.seat ||
      open !== now.open ||
      aimed !== now.aimed ||
      unsent !== now.unsent
    );
  }

  override render(props: CellProps) {
    const { name, label, seat, token, value, marks, number, open, last, won, aimed, unsent, fresh } = props;
    return (
      <button
        type="button"
        class="ttt-cell"
        value={name}
        aria-label={label}
        aria-disabled={!open}
        title={value && valueWords(value)}
        data-seat={seat}
        data-last={last || undefined}
        data-won={won || undefined}
        data-aimed={aimed || undefined}
        data-marks={marks || undefined}
        data-unsent={unsent || undefined}
        {...props.roving}
      >
        {token && <Drawn name={token} fresh={fresh && last} />}
        {number > 0 && <b class="ttt-number">{number}</b>}
        {value && <Worth value={value} />}
      </button>
    );
  }
}
