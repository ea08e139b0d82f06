import { type Signal, signal } from "@preact/signals";
import type { AnyGame, Beat } from "../board/contract";
import { paced } from "../board/kit/motion";

/** One move's worth of change: the events, and the view that they lead to. */
export interface Step {
  view: unknown;
  /** The game's events. An undefined one stands for something outside its rules, and is only told. */
  events: readonly unknown[];
  /** Whether the board has already drawn the move as pending. */
  own?: boolean;
  /** Milliseconds at normal speed to wait first, so that a bot seems to think. */
  pause?: number;
}

/** What is on show. */
export interface Showing<S> {
  view: unknown;
  beat: Beat<unknown, unknown> | null;
  /** The latest step that has begun. */
  step: S;
  /** The latest step that has reached its last beat, and whose turn and scores spoil nothing. */
  landed: S;
  /** Whether anything is still to be shown. */
  busy: boolean;
}

let beats = 0;

/** Shows steps in order, one event at a time, at the speed that the player chose. */
export class Pacer<S extends Step> {
  readonly showing: Signal<Showing<S>>;
  private readonly queue: S[] = [];
  private script: Iterator<number> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Starts by showing `first`. `tell` hears of every event as it comes on show or is skipped. */
  constructor(
    private readonly game: AnyGame,
    first: S,
    private readonly tell: (step: S, index: number) => void = () => {},
  ) {
    this.showing = signal({ view: first.view, beat: null, step: first, landed: first, busy: false });
    this.push(first);
  }

  push(step: S): void {
    this.queue.push(step);
    if (this.script) return;
    this.script = this.perform();
    this.proceed(false);
  }

  /** Goes straight to the end of all that has been pushed. */
  skip(): void {
    this.proceed(true);
  }

  /** Abandons whatever is still to be shown. */
  stop(): void {
    clearTimeout(this.timer);
    this.queue.length = 0;
    this.script = undefined;
  }

  private proceed(skipping: boolean): void {
    clearTimeout(this.timer);
    for (let wait = this.script?.next(); wait && !wait.done; wait = this.script?.next()) {
      if (wait.value > 0 && !skipping && !document.hidden) {
        this.timer = setTimeout(() => this.proceed(false), wait.value);
        return;
      }
    }
  }

  private show(change: Partial<Showing<S>>): void {
    this.showing.value = { ...this.showing.peek(), ...change };
  }

  /** Works through the queue, yielding the milliseconds to wait between one change and the next. */
  private *perform(): Generator<number> {
    for (let step = this.queue.shift(); step; step = this.queue.shift()) {
      const opening = step === this.showing.peek().step;
      this.show({ busy: true, beat: null });
      yield paced(step.pause ?? 0);

      const durations = step.events.map((event) => (event === undefined ? 0 : this.game.duration(event)));
      const last = durations.findLastIndex((ms) => ms > 0);
      let view = this.showing.peek().view;
      for (const [index, event] of step.events.entries()) {
        const before = view;
        const final = opening || index >= last;
        if (final) view = step.view;
        else if (event !== undefined) view = this.game.advance?.(before, event, step.view) ?? step.view;
        this.tell(step, index);
        const ms = paced(durations[index] ?? 0);
        if (ms === 0) continue;
        const beat = { id: ++beats, event, before: opening ? undefined : before, own: step.own ?? false, ms };
        this.show({ view, beat, step, ...(final && { landed: step }) });
        yield ms;
      }
      this.show({ view: step.view, beat: null, step, landed: step });
    }
    this.script = undefined;
    this.show({ busy: false });
  }
}
