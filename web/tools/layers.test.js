// Holds the direction of imports between the folders of src.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const src = fileURLToPath(new URL("../src", import.meta.url));

/** From the bottom up. A folder imports only itself and those before it. */
const layers = ["language", "link", "board", "games", "shell", "site"];

/** Every import of one source file by another, as paths under src. */
const imports = readdirSync(src, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.includes("/") && /\.tsx?$/.test(file))
  .flatMap((from) =>
    ts
      .preProcessFile(readFileSync(join(src, from), "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => ({ from, to: posix.join(from, "..", fileName) })),
  );

/** @param {string} path */
const layer = (path) => layers.indexOf(path.split("/")[0] ?? "");

/** @param {string} path */
const game = (path) => path.match(/^games\/([^/]+)\//)?.[1];

test("every folder has a place among the layers", () => {
  assert.ok(imports.length > 100);
  assert.deepEqual(
    imports.filter(({ from }) => layer(from) < 0),
    [],
  );
});

test("no folder imports one above it", () => {
  assert.deepEqual(
    imports.filter(({ from, to }) => layer(to) > layer(from)),
    [],
  );
});

test("only the list of games imports from a game's folder", () => {
  assert.deepEqual(
    imports.filter(({ from, to }) => game(to) && game(to) !== game(from) && from !== "games/games.ts"),
    [],
  );
});
