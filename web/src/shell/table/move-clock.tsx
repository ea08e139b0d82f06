import { useEffect, useMemo, useRef } from "preact/hooks";
import { announce, sound, useClock } from "../../board/kit";
import { number, t } from "../../language";
import type { Table } from "../../link/types";
import "./move-clock.css";

/** The warning comes with this many seconds left, or half the time if that is less. The last few tick. */
const warnAt = 10;
const tickAt = 5;

/** Returns a time in the largest unit that leaves two figures. */
function shortTime(seconds: number): string {
  if (seconds < 100) return number(seconds);
  const [unit, size] = seconds < 6000 ? ["minute", 60] : ["hour", 3600];
  return number(Math.ceil(seconds / size), { style: "unit", unit, unitDisplay: "narrow" });
}

/** The time left for the move: a ring that drains. It warns the player to move, by colour, sound and speech. */
export function MoveClock({ table }: { table: Table }) {
  const { moveSeconds = 1, remainingMs, paused } = table.moveClock ?? {};
  const clock = useMemo(
    () => (remainingMs === undefined ? null : { remainingMs, paused: false, at: performance.now() }),
    [table.moveClock],
  );
  const left = useClock(clock) ?? moveSeconds * 1000;
  const seconds = Math.ceil(left / 1000);
  const low = clock !== null && seconds <= Math.min(warnAt, moveSeconds / 2);
  const warning = low && table.legal.length > 0;

  const warned = useRef(false);
  useEffect(() => {
    if (warning && !warned.current) announce(t("table.hurry", { count: seconds }));
    if (warning && seconds > 0 && (!warned.current || seconds <= tickAt))
      sound([{ hz: 988, ms: warned.current ? 70 : 240, wave: "square", volume: 0.35 }]);
    warned.current = warning;
  }, [warning, seconds]);

  return (
    <b
      class="move-clock"
      role="timer"
      aria-label={paused ? t("table.clockPaused") : t("table.moveClock")}
      data-state={warning ? "warning" : clock ? "running" : "idle"}
      style={{ "--left": Math.min(left / moveSeconds / 1000, 1).toFixed(2) }}
    >
      {paused ? "II" : shortTime(seconds)}
    </b>
  );
}
