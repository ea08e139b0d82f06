import { expect, test, vi } from "vitest";
import type { Table } from "../../link/types";
import { Dropouts } from "./dropouts";

const table = (connected: boolean) => ({ seats: [{ kind: "player", connected }] }) as Table;
const [here, away] = [table(true), table(false)];

test("someone who was never seen here has not dropped out", () => {
  const dropouts = new Dropouts();
  dropouts.update(away, away);
  expect(dropouts.seats.value).toEqual([]);
});

test("someone who goes has dropped out for five minutes, counted from the last time", () => {
  const dropouts = new Dropouts();
  dropouts.update(here, away);
  vi.advanceTimersByTime(60_000);
  dropouts.update(away, here);
  expect(dropouts.seats.value).toEqual([]);
  dropouts.update(here, away);
  vi.advanceTimersByTime(5 * 60_000 - 1);
  dropouts.update(away, away);
  expect(dropouts.seats.value).toEqual([0]);
  vi.advanceTimersByTime(1);
  expect(dropouts.seats.value).toEqual([]);
});

test("someone absent who is given the seat of someone present has not dropped out", () => {
  const dropouts = new Dropouts();
  dropouts.update(here, { seats: [{ kind: "player", name: "Cy" }] } as Table);
  expect(dropouts.seats.value).toEqual([]);
});
