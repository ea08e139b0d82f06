import { letter } from "../../board/grid";
import { memo } from "../../board/kit";
import { type Colour, side } from "./view";

const lines = Array.from({ length: side }, (_, i) => i);
const last = side - 1;

/** The dots that help the eye to count lines. */
const stars = ["3 3", "11 3", "7 7", "3 11", "11 11"];

/** The lines of the board, and where Pro wants or forbids a stone. One unit is a step between crossings. */
export const Ruling = memo(function Ruling({ square, centre }: { square: boolean; centre: boolean }) {
  return (
    <svg class="gomoku-ruling" viewBox={`-.5 -.5 ${side} ${side}`} aria-hidden="true">
      {square && <rect class="square" x="4.5" y="4.5" width="5" height="5" rx=".3" />}
      {centre && <circle class="centre" cx="7" cy="7" r=".6" />}
      <path d={lines.map((i) => `M0 ${i}h${last}M${i} 0v${last}`).join("")} />
      <path class="edge" d={`M0 0h${last}v${last}H0z`} />
      <path class="stars" d={stars.map((star) => `M${star}h0`).join("")} />
    </svg>
  );
});

/** The letters and numbers by which the log and the coach name crossings. */
export const Margins = memo(function Margins() {
  return (
    <>
      <div class="gomoku-letters" aria-hidden="true">
        {lines.map((x) => (
          <span key={x}>{letter(x)}</span>
        ))}
      </div>
      <div class="gomoku-numbers" aria-hidden="true">
        {lines.map((y) => (
          <span key={y}>{y + 1}</span>
        ))}
      </div>
    </>
  );
});

/** Where the stones in a bowl lie, as percentages of it: a sunflower's spiral, from the rim to the top of the heap. */
const heap = Array.from({ length: 19 }, (_, i) => {
  const [reach, angle] = [6.1 * Math.sqrt(18 - i), i * 2.4];
  return { left: `${39 + reach * Math.cos(angle)}%`, top: `${39 + reach * Math.sin(angle)}%` };
});

/** A bowl for each colour, where there is room. That of the next stone is lit. */
export const Bowls = memo(function Bowls({ next }: { next: Colour | null }) {
  return (
    <>
      {(["black", "white"] as const).map((colour) => (
        <div key={colour} class={`gomoku-bowl ${colour}`} data-next={colour === next || undefined}>
          {heap.map((style) => (
            <i key={style.left} class="gomoku-stone" data-colour={colour} style={style} />
          ))}
        </div>
      ))}
    </>
  );
});
