// Checks the catalogues in languages/ and compiles them. Given the names of parts, it reports only on those.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalogue, repository } from "./languages/catalogue.js";
import { compileLanguages } from "./languages/compile.js";
import { catalogueFaults, usageFaults } from "./languages/faults.js";

const sources = Object.fromEntries(
  ["cmd", "internal", "web/src"]
    .flatMap((top) =>
      readdirSync(join(repository, top), { recursive: true, encoding: "utf8" }).map((path) =>
        join(top, path),
      ),
    )
    .filter((path) => /\.(go|tsx?)$/.test(path) && !/[._](test|gen|d)\.(go|tsx?)$/.test(path))
    .concat("web/tools/client.js") // which writes the notices into the page
    .map((path) => [path, readFileSync(join(repository, path), "utf8")]),
);

const parts = process.argv.slice(2);
const catalogue = readCatalogue();
const unknown = parts.filter((part) => !catalogue.en?.[part]).map((part) => `en/${part}.json does not exist`);
const faults = [...catalogueFaults(catalogue), ...usageFaults(catalogue, sources)]
  .filter((fault) => parts.length === 0 || parts.some((part) => fault.includes(`/${part}.json:`)))
  .concat(unknown);
for (const fault of faults) console.error(`languages/${fault}`);
await compileLanguages();
if (faults.length > 0) process.exitCode = 1;
