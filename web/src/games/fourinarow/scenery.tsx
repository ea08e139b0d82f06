import "./scenery.css";
import { columns, height } from "./view";

const coral =
  "M72 198q2-24-4-48M73 184q14-6 17-26M84 174q8 1 12-4M71 178q-14-4-17-20M70 164q8-4 9-18M60 172q-7 2-12-1";

function Weeds({ side }: { side: string }) {
  return (
    <div class={`fir-weeds ${side}`}>
      <svg viewBox="0 0 100 200" aria-hidden="true">
        <path
          d="M22 200C0 160 36 140 16 100 4 72 28 50 22 14c22 32 2 58 16 88 18 40-14 60 0 98"
          fill="#1c9a7c"
        />
        <path
          d="M44 200c-14-30 20-46 8-76-6-20 10-34 12-54 10 24-4 36 4 56 10 30-18 46-8 74"
          fill="#43c08a"
        />
      </svg>
      <svg viewBox="0 0 100 200" aria-hidden="true">
        <path d={coral} fill="none" stroke="#ff8a8f" stroke-width="6" stroke-linecap="round" />
        <path d="M4 200q2-16 18-15t18 15zM34 200q3-9 13-8t11 8z" class="rock" />
      </svg>
    </div>
  );
}

/** Bubbles rise three at a time, since each running animation costs a little at every tap. */
function Bubbles({ side }: { side: string }) {
  return (
    <div class={`fir-bubbles ${side}`}>
      <i />
      <i />
      <i />
    </div>
  );
}

const fish = "q8-7 17-1l6-4v10l-6-4q-9 6-17-1z";

/** The sea behind the board. */
export function Sea() {
  return (
    <div class="fir-sea">
      <svg class="fir-shoal" viewBox="0 0 100 50" aria-hidden="true">
        <path d={["M0 24", "M26 10", "M32 36", "M54 22", "M72 42"].map((start) => start + fish).join("")} />
      </svg>
      <Bubbles side="left" />
      <Bubbles side="right" />
      <svg class="fir-sand" viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 6Q12-3 30 4T64 3 100 2V20H0z" />
        <path d="M0 9Q16 5 38 9T76 8 100 10V20H0z" />
      </svg>
      <Weeds side="left" />
      <Weeds side="right" />
    </div>
  );
}

// One unit is a tenth of a cell.
const holes = columns
  .flatMap((_, x) =>
    Array.from(
      { length: height },
      (_, y) => `M${x * 10 + 0.8} ${y * 10 + 5}a4.2 4.2 0 1 0 8.4 0 4.2 4.2 0 1 0-8.4 0`,
    ),
  )
  .join("");
const outline = "M1-1.5h68a3 3 0 0 1 3 3v60a3 3 0 0 1-3 3H1a3 3 0 0 1-3-3v-60a3 3 0 0 1 3-3z";

/** The front of the board, behind which the discs fall. */
export function Frame() {
  return (
    <svg class="fir-frame" viewBox="0 0 70 60" aria-hidden="true">
      <linearGradient id="fir-paint" x2="0" y2="1">
        <stop class="top" />
        <stop class="bottom" offset="1" />
      </linearGradient>
      <path d={holes} class="shade" />
      <path d={outline + holes} fill="url(#fir-paint)" fill-rule="evenodd" class="face" />
    </svg>
  );
}
