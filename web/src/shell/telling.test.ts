import { expect, test } from "vitest";
import { marksOf } from "./telling";

test("a move that is both suggested and pointed at is marked once", () => {
  const pointers = [
    { at: "3", kind: "better" },
    { at: "c1", kind: "threat" },
  ] as const;
  expect(marksOf(["3"], pointers)).toEqual([
    { at: "3", kind: "best" },
    { at: "c1", kind: "key" },
  ]);
});
