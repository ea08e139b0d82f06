import type { Mark } from "../../board/contract";
import { memo, type RovingProps } from "../../board/kit";

interface SpotProps {
  place: number;
  /** In cards from the middle of the board. */
  at: [number, number];
  label: string;
  open: boolean;
  mark: Mark["kind"] | undefined;
  /** Its number in a line that is being shown, or 0. */
  step: number;
  roving: RovingProps;
}

/** The button over a place. The board hears its events, and `placeOf` tells whose they are. */
export const Spot = memo(function Spot({ place, at: [a, b], label, open, mark, step, roving }: SpotProps) {
  return (
    <button
      type="button"
      class="memory-spot"
      value={place}
      aria-label={label}
      aria-disabled={!open}
      data-mark={mark}
      data-step={step || undefined}
      style={{ "--a": a, "--b": b }}
      {...roving}
    />
  );
});

/** Returns the place of a button, or 0 for anything else. */
export function placeOf(target: EventTarget | null): number {
  return target instanceof HTMLButtonElement ? Number(target.value) : 0;
}
