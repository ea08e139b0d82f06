import { signal } from "@preact/signals";
import type { Table } from "../../link/types";
import { isAway } from "./seating";

/** For this long, someone who was at the table counts as having dropped out. Then they are simply not here. */
const recentMs = 5 * 60_000;

/** Tells those who have just dropped out of a live round from those who play a move a day. */
export class Dropouts {
  /** The seats whose players this screen saw go, a short while ago. */
  readonly seats = signal<readonly number[]>([]);
  private readonly timers = new Map<number, ReturnType<typeof setTimeout>>();

  /** Takes news of the table. */
  update(before: Table, table: Table): void {
    for (const seat of this.timers.keys()) {
      const now = table.seats[seat];
      if (!now || !isAway(now) || now.name !== before.seats[seat]?.name) this.forget(seat);
    }
    for (const [seat, now] of table.seats.entries()) {
      // The host may have given the seat to someone who was never here.
      const { connected, name } = before.seats[seat] ?? {};
      if (!isAway(now) || !connected || now.name !== name) continue;
      const timer = setTimeout(() => this.forget(seat), recentMs);
      this.timers.set(seat, timer);
      this.seats.value = [...this.timers.keys()];
    }
  }

  private forget(seat: number): void {
    clearTimeout(this.timers.get(seat));
    this.timers.delete(seat);
    this.seats.value = [...this.timers.keys()];
  }
}
