import { Component } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MoveValue } from "../../board/contract";
import { type CellState, valueSign, valueWords } from "../../board/grid";
import { animate, type RovingProps, sound } from "../../board/kit";
import type { Colour } from "./view";
import "./crossing.css";

/** A stone on the board. One that is `fresh` when it appears is set down with a click. */
function Stone({ colour, number, fresh }: { colour: Colour; number: number; fresh: boolean }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!fresh) return;
    animate(element.current, { scale: [1.45, 0.96, 1], opacity: [0.4, 1, 1] }, 220);
    sound([
      { hz: colour === "black" ? 1250 : 1650, to: 500, ms: 35, wave: "triangle", volume: 0.8 },
      { hz: 210, to: 140, ms: 90, volume: 0.6 },
    ]);
  }, []);
  return (
    <span class="gomoku-stone" data-colour={colour} ref={element}>
      {number > 0 && <b>{number}</b>}
    </span>
  );
}

/** The sign of the loss that most moves share, as when they ignore a threat, or "". It is drawn as a dot. */
export function usualLoss(values: Readonly<Record<string, MoveValue>>): string {
  const all = Object.values(values);
  const signs = all.filter(({ outcome }) => outcome === "loss").map(valueSign);
  return (
    [...new Set(signs)].find((sign) => 2 * signs.filter((other) => other === sign).length > all.length) ?? ""
  );
}

/** Whatever is drawn differently, the label differs too, but for the props that the crossing compares. */
interface CrossingProps extends CellState {
  name: string;
  colour?: Colour;
  /** The stone that a forced win would place here. */
  foreseen?: Colour;
  usual: string;
  open: boolean;
  unsent: boolean;
  aimed: boolean;
  fresh: boolean;
  roving: RovingProps;
}

/** One crossing's button. A move changes two or three of 225, so the rest are not drawn again. */
export class Crossing extends Component<CrossingProps> {
  override shouldComponentUpdate(next: CrossingProps): boolean {
    return (["label", "foreseen", "open", "aimed", "unsent", "usual"] as const).some(
      (name) => next[name] !== this.props[name],
    );
  }

  override render(props: CrossingProps) {
    const { name, label, colour, value, marks, number, open, last, won, aimed, unsent, fresh } = props;
    const sign = value && valueSign(value);
    return (
      <button
        type="button"
        class="gomoku-crossing"
        value={name}
        aria-label={label}
        aria-disabled={!open}
        title={value && valueWords(value)}
        data-last={(last && number === 0) || undefined}
        data-won={won || undefined}
        data-aimed={aimed || undefined}
        data-unsent={unsent || undefined}
        data-marks={marks || undefined}
        {...props.roving}
      >
        {colour && <Stone key={colour} colour={colour} number={number} fresh={fresh && last} />}
        {!colour && props.foreseen && (
          <span class="gomoku-stone" data-colour={props.foreseen} data-foreseen>
            <b>{number}</b>
          </span>
        )}
        {sign && (
          <span class="gomoku-value" data-outcome={value.outcome} data-best={value.best || undefined}>
            {(sign !== props.usual || value.best) && sign}
          </span>
        )}
      </button>
    );
  }
}
