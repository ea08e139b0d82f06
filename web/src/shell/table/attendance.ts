import { signal } from "@preact/signals";
import type { Clock } from "../../board/contract";

/** The room pauses a clock that it has not heard about for five seconds. */
const everyMs = 2000;

/** The room's side of a solo round's clock. */
export interface ClockCalls {
  attend(): Promise<unknown>;
  resume(): Promise<unknown>;
}

/**
 * Keeps telling the room that a running clock is on screen. When that stops getting through, the room stops the
 * clock, so a cut network costs no time and no round.
 */
export class Attendance {
  /** Whether the room has stopped answering, and so has stopped the clock or is about to. */
  readonly unheard = signal(false);
  private clock: Clock | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private calledAt = Number.NEGATIVE_INFINITY;
  private unanswered = false;

  constructor(private readonly room: ClockCalls) {}

  /** Takes the clock that is on screen now, or null if none is. */
  follow(clock: Clock | null): void {
    this.clock = clock;
    if (!clock) {
      this.unanswered = false;
      this.unheard.value = false;
    }
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const { clock } = this;
    if (!clock || (clock.paused && !this.unheard.value)) return;
    // The room records no time-out that the player was not there for, so it is also told when the time is up.
    const end = clock.at + clock.remainingMs;
    const next = Math.min(this.calledAt + everyMs, end > this.calledAt ? end : Number.POSITIVE_INFINITY);
    this.timer = setTimeout(() => this.call(), Math.ceil(next - performance.now()));
  }

  private async call(): Promise<void> {
    if (this.unanswered) this.unheard.value = true;
    this.unanswered = true;
    this.calledAt = performance.now();
    this.schedule();
    try {
      await (this.unheard.value ? this.room.resume() : this.room.attend());
      this.unanswered = false;
      this.unheard.value = false;
    } catch {
      this.unheard.value = this.clock !== null;
    }
    this.schedule();
  }
}
