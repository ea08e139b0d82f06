import { letter, place } from "../../board/grid";
import { memo } from "../../board/kit";
import type { View } from "./view";
import "./drawing.css";

/** A steady wobble between -1 and 1, so that ruled lines look drawn by hand. */
const wobble = (n: number): number => Math.sin(n * 12.9898);

const between = (count: number): number[] => Array.from({ length: count - 1 }, (_, i) => i + 1);

/** The lines between the cells. One unit is a cell. */
export const Ruling = memo(function Ruling({ width, height }: { width: number; height: number }) {
  const sway = Math.max(width, height) > 8 ? 0 : 0.025;
  const off = (at: number, n: number): number => at + sway * wobble(at * 3 + n);
  const paths = [
    ...between(width).map(
      (x) => `M${off(x, 0)} .08Q${off(x, 1)} ${height / 2} ${off(x, 2)} ${height - 0.08}`,
    ),
    ...between(height).map((y) => `M.08 ${off(y, 4)}Q${width / 2} ${off(y, 8)} ${width - 0.08} ${off(y, 6)}`),
  ];
  return (
    <svg class="ttt-ruling" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path d={paths.join("")} />
    </svg>
  );
});

/** The letters and numbers by which the log and the coach name cells. */
export const Margins = memo(function Margins({ width, height }: { width: number; height: number }) {
  return (
    <>
      <div class="ttt-letters" aria-hidden="true">
        {Array.from({ length: width }, (_, x) => (
          <span key={x}>{letter(x)}</span>
        ))}
      </div>
      <div class="ttt-numbers" aria-hidden="true">
        {Array.from({ length: height }, (_, y) => (
          <span key={y}>{y + 1}</span>
        ))}
      </div>
    </>
  );
});

/** A stroke through each winning line, running a little past both ends. */
export function Strike({ view, pen }: { view: View; pen: "glow" | "ink" }) {
  const past = pen === "ink" ? 0.36 : 0.22;
  const paths = (view.won ?? []).map((line) => {
    const [x1, y1] = place(line[0] ?? "");
    const [x2, y2] = place(line.at(-1) ?? "");
    const [dx, dy] = [past * Math.sign(x2 - x1), past * Math.sign(y2 - y1)];
    const bend = `${(x1 + x2) / 2 + dy / 5} ${(y1 + y2) / 2 - dx / 5}`;
    return `M${x1 - dx} ${y1 - dy}Q${bend} ${x2 + dx} ${y2 + dy}`;
  });
  return (
    <svg class={`ttt-strike ${pen}`} viewBox={`-.5 -.5 ${view.width} ${view.height}`} aria-hidden="true">
      {paths.map((d) => (
        <path key={d} d={d} pathLength={1} />
      ))}
    </svg>
  );
}

/** A pen for each seat, on the desk where there is room. That of the seat to move is lifted. */
export const Pens = memo(function Pens({ turn }: { turn: number | null }) {
  return (
    <>
      {[0, 1].map((seat) => (
        <span key={seat} class="ttt-pen" data-seat={seat} data-turn={seat === turn || undefined}>
          <svg viewBox="0 0 196 20" aria-hidden="true">
            <path
              d="M2 10l14-4v8z"
              fill="currentColor"
              stroke="currentColor"
              stroke-width="3"
              stroke-linejoin="round"
            />
            <path d="M14 5l16-4h128v18H30l-16-4z" fill="#f6ecdb" />
            <path d="M14 12h144v7H30l-16-4z" fill="#ddcdb2" />
            <rect x="146" width="50" height="20" rx="6" fill="currentColor" />
            <path d="M42 1h7v18h-7z" fill="currentColor" />
            <path d="M154 5h32" stroke="#ffffff70" stroke-width="3" stroke-linecap="round" />
          </svg>
        </span>
      ))}
    </>
  );
});
