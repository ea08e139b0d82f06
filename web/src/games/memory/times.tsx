import { Loaded, useFetched } from "../../board/pages/loaded";
import { fetchTimes } from "./best";
import type { BestTime } from "./types";
import { words } from "./words";
import "./times.css";

function Time({ mode, name, ms }: { mode: string; name: string; ms: number | undefined }) {
  return (
    <li class="panel" data-memory-mode={mode}>
      <i />
      <span>{name}</span>
      {ms === undefined ? <span class="help">{words.times.none}</span> : <b>{words.time(ms)}</b>}
    </li>
  );
}

const bySize = (a: BestTime, b: BestTime): number => a.match - b.match || a.faces - b.faces;

/** The player's best time in each mode, and on each custom board that they have cleared. */
export default function Times() {
  return (
    <Loaded from={useFetched(fetchTimes, "")}>
      {(times) => (
        <>
          <p class="help">{words.times.help}</p>
          <ul class="memory-times">
            {(["easy", "medium", "hard", "insane"] as const).map((mode) => (
              <Time
                key={mode}
                mode={mode}
                name={words.modes[mode]}
                ms={times.find((t) => t.mode === mode)?.ms}
              />
            ))}
            {times
              .filter(({ mode }) => mode === "custom")
              .sort(bySize)
              .map((time, i) => (
                <Time key={i} mode="custom" name={words.times.custom(time)} ms={time.ms} />
              ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}
