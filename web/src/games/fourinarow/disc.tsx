import { useLayoutEffect, useRef } from "preact/hooks";
import { animate, paced, sound } from "../../board/kit";
import { Creature, type Mood } from "./creature";
import { height, type Place, type Placed } from "./view";

/** The style that puts an element on a cell. */
export const at = ({ column, row }: Place): Record<string, number> => ({ "--column": column, "--row": row });

/** The share of a drop's time that is spent falling. The rest is two bounces. */
const falling = 0.6;

/** How many milliseconds a disc takes to come to rest in a row, counted from 0. */
export const dropTime = (row: number): number => 260 * Math.sqrt(height - row);

function drop(element: Element | null, row: number): void {
  const cells = height - row;
  const [down, up] = ["cubic-bezier(.33,0,.67,.33)", "cubic-bezier(.33,.67,.67,1)"];
  const lifted = (by: number, offset: number, easing: string) => ({
    transform: `translateY(${-100 * by}%)`,
    offset,
    easing,
  });
  const keyframes = [
    lifted(cells + 0.15, 0, down),
    lifted(0, falling, up),
    lifted(cells * 0.06, 0.74, down),
    lifted(0, 0.88, up),
    lifted(cells * 0.012, 0.94, down),
    lifted(0, 1, up),
  ];
  const moves = animate(element, keyframes, dropTime(row), { easing: "linear" });
  const lands = moves ? paced(dropTime(row) * falling) : 0;
  const hz = 220 + 30 * row;
  sound([
    { hz, to: hz / 2, ms: 110, at: lands, wave: "triangle" },
    { hz, to: hz / 2, ms: 70, at: lands * 1.47, wave: "triangle", volume: 0.35 },
  ]);
}

interface DiscProps {
  disc: Placed;
  mood: Mood;
  /** Whether it falls into place when it first appears. */
  fresh: boolean;
  faded: boolean;
  /** Its place in a line that is being shown, or 0. */
  number: number;
}

/** A disc in the board. */
export function Disc({ disc, mood, fresh, faded, number }: DiscProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (fresh) drop(element.current, disc.row);
  }, []);
  return (
    <div ref={element} class="fir-disc" style={at(disc)} data-mood={mood} data-faded={faded || undefined}>
      <Creature seat={disc.seat} mood={mood} />
      {number > 0 && (
        <b class="fir-step" aria-hidden="true">
          {number}
        </b>
      )}
    </div>
  );
}
