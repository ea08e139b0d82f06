import pause from "icon:fluent-emoji-flat/pause-button";
import stopwatch from "icon:fluent-emoji-flat/stopwatch";
import trophy from "icon:fluent-emoji-flat/trophy";
import { useEffect } from "preact/hooks";
import type { Clock, Options } from "../../board/contract";
import { announce, Icon, sound, useClock } from "../../board/kit";
import { sentences, t } from "../../language";
import type { View } from "./types";
import { modeName, sizeName, time } from "./words";

/** The seconds at which the clock starts to warn. */
const lastSeconds = 10;

function Bar({ full, urgent }: { full: number; urgent?: boolean }) {
  return (
    <span class="memory-bar" data-urgent={urgent || undefined}>
      <span style={{ "--full": full }} />
    </span>
  );
}

function Countdown({ view, limitMs, clock }: { view: View; limitMs: number; clock: Clock | null }) {
  const ticking = useClock(view.phase === "playing" ? clock : null);
  const stopped = view.phase === "timedOut" ? 0 : (clock?.remainingMs ?? limitMs - (view.tookMs ?? 0));
  const left = ticking ?? stopped;
  const seconds = Math.ceil(left / 1000);
  const paused = ticking !== null && Boolean(clock?.paused);
  const urgent = ticking !== null && !paused && seconds <= lastSeconds;
  useEffect(() => {
    if (urgent && seconds === lastSeconds) announce(t("memory.secondsLeft", { seconds }));
    if (urgent && seconds > 0 && seconds <= 5) sound([{ hz: 1100, ms: 40, volume: 0.4 }]);
  }, [seconds]);
  return (
    <>
      <Bar full={left / limitMs} urgent={urgent} />
      <span
        class="memory-figure"
        role="timer"
        aria-label={sentences(t("memory.secondsLeft", { seconds }), paused && t("memory.clockStopped"))}
        data-paused={paused || undefined}
        data-urgent={urgent || undefined}
      >
        <Icon of={paused ? pause : stopwatch} />
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
    </>
  );
}

interface Props {
  view: View;
  options: Options;
  clock: Clock | null;
  /** Whether the round is being played against the clock. */
  timed: boolean;
  /** The player's best time, in milliseconds. */
  best: number | undefined;
}

/** The strip beside the cards: the mode, and a bar that drains with the clock or else fills with matches. */
export function Gauge({ view, options, clock, timed, best }: Props) {
  const found = view.scores.reduce((sum, score) => sum + score, 0);
  return (
    <div class="memory-gauge">
      <span class="memory-mode">
        {options.mode === "custom" ? sizeName(view.match, view.faces.length) : modeName(String(options.mode))}
      </span>
      {best !== undefined && (
        <span class="memory-best">
          <Icon of={trophy} />
          <span class="visually-hidden">{t("memory.times.best")}</span>
          {time(best)}
        </span>
      )}
      {best !== undefined && best === view.tookMs ? (
        <span class="memory-record" role="status">
          {t("memory.times.record")}
        </span>
      ) : timed ? (
        <Countdown view={view} limitMs={Number(options.seconds) * 1000} clock={clock} />
      ) : (
        <>
          <Bar full={found / view.faces.length} />
          <span class="memory-figure">{t("memory.found", { found, all: view.faces.length })}</span>
        </>
      )}
    </div>
  );
}
