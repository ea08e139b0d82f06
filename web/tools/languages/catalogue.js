// Reads the catalogues in languages/LANGUAGE/PART.json.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "@messageformat/parser";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));

/** @typedef {Record<string, string>} Part ICU messages by id. */
/** @typedef {Record<string, Record<string, Part>>} Catalogue Parts by language, and then by name. */
/** @typedef {import("@messageformat/parser").Token} Token */

/** @returns {Catalogue} */
export function readCatalogue(folder = join(repository, "languages")) {
  /** @type {Catalogue} */
  const catalogue = {};
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const [, language, part] = path.match(/^([^/\\]+)[/\\]([^/\\]+)\.json$/) ?? [];
    if (!language || !part) continue;
    try {
      // Unlike Buffer's toString, TextDecoder drops the byte order mark that some editors write.
      const messages = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, path))));
      catalogue[language] = { ...catalogue[language], [part]: messages };
    } catch (error) {
      throw new Error(`languages/${language}/${part}.json: ${/** @type {Error} */ (error).message}`);
    }
  }
  return catalogue;
}

/**
 * Returns every token of a message, those inside plurals and selects too. It throws on bad syntax.
 * @param {string} message
 */
export function tokensOf(message) {
  /** @type {(token: Token) => Token[]} */
  const within = (token) =>
    "cases" in token ? [token, ...token.cases.flatMap(({ tokens }) => tokens.flatMap(within))] : [token];
  return parse(message).flatMap(within);
}

/** What every page needs: Home and the table, what the games' tiles say, and the names that seats are given. */
const common = [
  /^(game|home|table)\./,
  /^[^.]+\.(name$|tagline$|tile\.)/,
  /^room\.(bot\.|numberedBot$|formerPlayer$)/,
  /^(server\.cookiesBlocked|room\.unknownPlayer)$/, // which every first visit names or gets
];

/**
 * Returns the name of the file that a message is loaded in. That is its part, except that what every page needs
 * goes with the shell's, in one request.
 * @param {string} id
 */
export function fileOf(id) {
  return common.some((pattern) => pattern.test(id)) ? "shell" : (id.split(".")[0] ?? "");
}

/**
 * Returns the strings in Go or TypeScript source that have the form of an id in one of the given parts. One
 * that is completed at run time, as in "memory.picture." + id, is returned as far as its last dot.
 * @param {string} source
 * @param {string[]} parts
 */
export function idsIn(source, parts) {
  return [...source.matchAll(/["`]([a-z]+)\.((?:[\w-]+\.)*)(?:([\w-]*)["`]|\$\{|%)/g)]
    .filter(([, part = ""]) => parts.includes(part))
    .map(([, part, middle, last = ""]) => `${part}.${middle}${last}`);
}
