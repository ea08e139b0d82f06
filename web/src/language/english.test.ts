// @vitest-environment node
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { fileOf, readCatalogue, tokensOf } from "../../tools/languages/catalogue.js";
import { loadFiles } from "./load";
import { say } from "./say";
import type { Message } from "./types";

const counts = [0, 1, 2, 11, 1234567];
const shown = [
  "it's {0} #1",
  1234,
  { seat: 1 },
  { id: "game.winsIn", args: { moves: 3 } },
  { list: ["a"], type: "and" },
  { list: ["a", { seat: 0 }], type: "or" },
  { list: ["a", 2, { id: "game.draws" }], type: "and" },
];

/** Returns messages that between them give each argument every kind of value, and take each of its branches. */
function variantsOf(id: string, pattern: string): Message[] {
  const values = new Map<string, unknown[]>();
  const tokens = tokensOf(pattern);
  for (const token of tokens) if (token.type === "argument") values.set(token.arg, shown);
  for (const token of tokens) {
    if (token.type !== "select") continue;
    values.set(token.arg, [...token.cases.map(({ key }) => key), { seat: 1 }]);
  }
  for (const token of tokens) {
    if (token.type !== "plural") continue;
    const exact = token.cases.flatMap(({ key }) => (key.startsWith("=") ? Number(key.slice(1)) : []));
    values.set(token.arg, [...counts, ...exact]);
  }
  const first = Object.fromEntries([...values].map(([name, each]) => [name, each[0]]));
  const others = [...values].flatMap(([name, each]) =>
    each.slice(1).map((value) => ({ ...first, [name]: value })),
  );
  return [first, ...others].map((args) => ({ id, args }));
}

test("Go and the compiled JavaScript give the same English for every message", {
  timeout: 120_000,
}, async () => {
  const patterns = Object.values(readCatalogue().en ?? {}).flatMap((part) => Object.entries(part));
  await loadFiles([...new Set(patterns.map(([id]) => fileOf(id)))]);
  const messages = patterns.flatMap(([id, pattern]) => variantsOf(id, pattern));
  const output = execFileSync("go", ["run", "./testdata/english.go"], {
    cwd: new URL(".", import.meta.url),
    input: JSON.stringify(messages),
    maxBuffer: 1 << 26,
  });
  const seating = { who: (seat: number) => ({ name: ["Ada", "Bo"][seat] ?? "", you: false }) };
  expect(messages.length).toBeGreaterThan(1000);
  expect(messages.map((message) => say(message, seating))).toEqual(JSON.parse(String(output)));
});
