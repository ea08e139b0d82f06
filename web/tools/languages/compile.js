// Compiles the catalogues into src/language/compiled: a module for each part in each language, and their types.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { build } from "esbuild";
import { fileOf, readCatalogue, repository, tokensOf } from "./catalogue.js";

const folder = join(repository, "web/src/language/compiled");

/**
 * Returns the TypeScript type of a message's arguments. A translation may count or choose by an argument
 * that the English only shows, so each argument gets the narrowest type that any language needs.
 * @param {string[]} translations
 */
function argumentsType(translations) {
  const tokens = translations.flatMap(tokensOf).flatMap((token) => ("arg" in token ? [token] : []));
  const fields = [...new Set(tokens.map(({ arg }) => arg))].map((name) => {
    const uses = tokens.filter(({ arg }) => arg === name);
    const keys = uses.flatMap((use) => (use.type === "select" ? use.cases.map(({ key }) => key) : []));
    if (uses.some(({ type }) => type === "plural")) return `${name}: number`;
    if (keys.includes("you")) return `${name}: Person`;
    return keys.length > 0 ? `${name}: string | number | boolean` : `${name}: Shown`;
  });
  return fields.length > 0 ? `[args: { ${fields.join("; ")} }]` : "[]";
}

/** Compiles every language. A message that a language lacks is English there, which the check reports. */
export async function compileLanguages() {
  const catalogue = readCatalogue();
  const languages = Object.keys(catalogue);
  const ids = Object.values(catalogue.en ?? {}).flatMap(Object.keys);
  const files = [...new Set(ids.map(fileOf))];

  /** @type {(language: string, id: string) => string} */
  const message = (language, id) => {
    const part = id.split(".")[0] ?? "";
    return catalogue[language]?.[part]?.[id] ?? catalogue.en?.[part]?.[id] ?? "";
  };

  const types = ids.map((id) => {
    try {
      return `  "${id}": ${argumentsType(languages.map((language) => message(language, id)))};`;
    } catch (error) {
      throw new Error(`${id}: ${/** @type {Error} */ (error).message}`);
    }
  });

  /** @param {string} path such as "de/shell" */
  function source(path) {
    const [language = "", file] = path.split("/");
    const messages = ids.filter((id) => fileOf(id) === file).map((id) => [id, message(language, id)]);
    return compileModule(new MessageFormat(language, { returnType: "values" }), Object.fromEntries(messages));
  }

  // Each module carries the few hundred bytes of runtime that it uses, which costs less than a request would.
  await build({
    entryPoints: languages.flatMap((language) =>
      files.map((file) => ({ in: `part:${language}/${file}`, out: `${language}/${file}` })),
    ),
    absWorkingDir: join(repository, "web"),
    outdir: folder,
    bundle: true,
    format: "esm",
    charset: "utf8",
    banner: { js: "// @ts-nocheck" },
    plugins: [
      {
        name: "parts",
        setup(build) {
          build.onResolve({ filter: /^part:/ }, ({ path }) => ({ namespace: "part", path: path.slice(5) }));
          build.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
            contents: source(path),
            resolveDir: join(repository, "web"),
          }));
        },
      },
    ],
  });

  const loaders = languages.map((language) => {
    const entries = files.map((file) => `${file}: () => import("./${language}/${file}.js")`);
    return `  "${language}": { ${entries.join(", ")} },`;
  });
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "index.js"), `export const files = {\n${loaders.join("\n")}\n};\n`);
  await writeFile(
    join(folder, "index.d.ts"),
    `import type { Compiled, Person } from "../types";
export const files: Record<string, Record<string, () => Promise<{ default: Record<string, Compiled> }>>>;
export interface Arguments<Shown> {\n${types.join("\n")}\n}\n`,
  );
}
