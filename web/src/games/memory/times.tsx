import { Loaded, useFetched } from "../../board/pages/loaded";
import { t } from "../../language";
import { fetchTimes } from "./best";
import type { BestTime } from "./types";
import { modeName, modes, sizeName, time } from "./words";
import "./times.css";

function Time({ mode, name, ms }: { mode: string; name: string; ms: number | undefined }) {
  return (
    <li class="panel" data-memory-mode={mode}>
      <i />
      <span>{name}</span>
      {ms === undefined ? <span class="help">{t("memory.times.none")}</span> : <b>{time(ms)}</b>}
    </li>
  );
}

function boardName({ match, faces, swaps }: BestTime): string {
  const size = sizeName(match, faces);
  return swaps ? t("memory.sizeWithSwaps", { size }) : size;
}

const bySize = (a: BestTime, b: BestTime): number => a.match - b.match || a.faces - b.faces;

/** The player's best time in each mode, and on each custom board that they have cleared. */
export default function Times() {
  return (
    <Loaded from={useFetched(fetchTimes, "")}>
      {(times) => (
        <>
          <p class="help">{t("memory.times.help")}</p>
          <ul class="memory-times">
            {Object.keys(modes).map((mode) => (
              <Time
                key={mode}
                mode={mode}
                name={modeName(mode)}
                ms={times.find((best) => best.mode === mode)?.ms}
              />
            ))}
            {times
              .filter(({ mode }) => mode === "custom")
              .sort(bySize)
              .map((best, i) => (
                <Time key={i} mode="custom" name={boardName(best)} ms={best.ms} />
              ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}
