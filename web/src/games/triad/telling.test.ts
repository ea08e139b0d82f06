import { expect, test } from "vitest";
import { loadFiles } from "../../language/load";
import { took } from "./telling";
import type { Card } from "./types";

await loadFiles(["shell", "triad"]);

test.each([
  [undefined, /^You took/],
  ["Bo", /^\W?Bo\W? took/],
])("a prize goes to whoever staked the winning hand: %s", (staker, words) => {
  const telling = { who: () => ({ name: "Cy", you: true }), stakedBy: () => staker };
  expect(took(1, [{ code: "1234" } as Card], telling)).toMatch(words);
});
