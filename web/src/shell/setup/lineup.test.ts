import { expect, test } from "vitest";
import { followPeople, type People, seatPerson } from "./lineup";
import { arrangementOf, fitPlan, type LoadedGame } from "./plan";

const people = (...seats: string[]) => new Map(seats.map((seat) => [seat, {}])) as People;
const loaded = {
  game: {},
  info: { id: "x", options: [], bots: [], seats: { min: 2, max: 2 } },
} as unknown as LoadedGame;
const plan = (seats: string) => ({ seats: seats.split(" "), level: "easy", options: {} });

test.each([
  ["me open bot", 3, "me seat:1 bot"],
  ["me bot", 3, "me bot seat:1"],
  ["me bot", 2, "me bot"],
])("a newcomer to %s, with at most %d seats, makes %s", (seats, most, expected) => {
  expect(followPeople(seats.split(" "), people(), people("seat:1"), most).join(" ")).toBe(expected);
});

test("a seat opens when its person leaves, and nobody who was left out is brought back", () => {
  expect(followPeople(["me", "seat:1"], people("seat:1", "seat:2"), people("seat:2"), 4)).toEqual([
    "me",
    "open",
  ]);
});

test("whoever plans keeps their seat, wherever it is", () => {
  expect(fitPlan(plan("seat:0 seat:1 me"), loaded.info).seats).toEqual(["seat:0", "me"]);
  expect(seatPerson(["seat:0", "me"], "seat:1", 2)).toEqual(["seat:1", "me"]);
});

test("a guest who stays is asked for before a new one", () => {
  expect(arrangementOf(plan("me me bot guest:2"), loaded).seats).toEqual(["me", "seat:2", "bot:easy", "me"]);
});
