import stopwatch from "icon:fluent-emoji-flat/stopwatch";
import trophy from "icon:fluent-emoji-flat/trophy";
import { useEffect } from "preact/hooks";
import type { Clock, Options } from "../../board/contract";
import { announce, Icon, sound, useClock } from "../../board/kit";
import type { View } from "./types";
import { words } from "./words";

/** The seconds at which the clock starts to warn. */
const lastSeconds = 10;

function Bar({ full }: { full: number }) {
  return (
    <span class="memory-bar">
      <span style={{ "--full": full }} />
    </span>
  );
}

function Countdown({ view, limitMs, clock }: { view: View; limitMs: number; clock: Clock | null }) {
  const ticking = useClock(view.phase === "playing" ? clock : null);
  const stopped = view.phase === "timedOut" ? 0 : (clock?.remainingMs ?? limitMs - (view.tookMs ?? 0));
  const left = ticking ?? stopped;
  const seconds = Math.ceil(left / 1000);
  const urgent = ticking !== null && !clock?.paused && seconds <= lastSeconds;
  useEffect(() => {
    if (urgent && seconds === lastSeconds) announce(words.secondsLeft(seconds));
    if (urgent && seconds > 0 && seconds <= 5) sound([{ hz: 1100, ms: 40, volume: 0.4 }]);
  }, [seconds]);
  return (
    <>
      <Bar full={left / limitMs} />
      <span
        class="memory-figure"
        role="timer"
        aria-label={words.secondsLeft(seconds)}
        data-urgent={urgent || undefined}
      >
        <Icon of={stopwatch} />
        {words.clock(seconds)}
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
      <span class="memory-mode">{words.modeOf(options)}</span>
      {best !== undefined && (
        <span class="memory-best">
          <Icon of={trophy} />
          <span class="visually-hidden">{words.times.best}</span>
          {words.time(best)}
        </span>
      )}
      {best !== undefined && best === view.tookMs ? (
        <span class="memory-record" role="status">
          {words.times.record}
        </span>
      ) : timed ? (
        <Countdown view={view} limitMs={Number(options.seconds) * 1000} clock={clock} />
      ) : (
        <>
          <Bar full={found / view.faces.length} />
          <span class="memory-figure">{words.found(found, view.faces.length)}</span>
        </>
      )}
    </div>
  );
}
