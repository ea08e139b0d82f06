// Finds what is wrong with the catalogues, and with the way that the source uses them.
import { idsIn, tokensOf } from "./catalogue.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */

/**
 * Returns the plural forms that a language needs for whole numbers. Forms that only millions take, as in
 * Spanish and French, may be left to "other".
 * @param {string} language
 */
function pluralForms(language) {
  const rules = new Intl.PluralRules(language);
  return [...new Set(["other", ...Array.from({ length: 200 }, (_, n) => rules.select(n))])];
}

/**
 * Returns the faults of one message, given the English that it translates.
 * @param {string} language
 * @param {string[]} forms
 * @param {string} message
 * @param {string} english
 * @returns {Generator<string, void, void>}
 */
function* messageFaults(language, forms, message, english) {
  if (typeof message !== "string" || message.trim() === "") return yield "is empty, or not a string";
  if (/'[{}#]/.test(message)) return yield "has ' before a brace or #, which ICU reads as a quote: write ’";
  if (language === "fr" && /( [!?:;»]|« )/.test(message)) yield "needs a no-break space at its punctuation";

  const [tokens, original] = [tokensOf(message), tokensOf(english)];
  const known = original.flatMap((token) => ("arg" in token ? [token.arg] : []));
  const used = tokens.flatMap((token) => ("arg" in token ? [token.arg] : []));
  for (const name of new Set(used)) if (!known.includes(name)) yield `has {${name}}, which the English lacks`;
  for (const token of original) {
    const shown = token.type === "argument" || (token.type === "plural" && english.includes("#"));
    if (shown && !used.includes(token.arg)) yield `lacks {${token.arg}}`;
  }

  for (const token of tokens) {
    if (
      token.type === "function" ||
      token.type === "selectordinal" ||
      ("cases" in token && token.pluralOffset)
    )
      yield `formats {${token.arg}}, but only argument, plural and select may be used`;
    if (!("cases" in token)) continue;
    const keys = token.cases.map(({ key }) => key);
    const needed = token.type === "plural" ? forms : ["other"];
    for (const form of needed) if (!keys.includes(form)) yield `lacks the form "${form}" of {${token.arg}}`;
    if (token.type !== "plural") continue;
    /** @type {string[]} */
    const allowed = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    for (const key of keys)
      if (!key.startsWith("=") && !allowed.includes(key))
        yield `has the form "${key}", which ${language} lacks`;
  }
}

/**
 * Returns the faults of the catalogues themselves, each as "LANGUAGE/PART.json: ID what is wrong".
 * @param {Catalogue} catalogue
 */
export function catalogueFaults(catalogue) {
  const english = catalogue.en ?? {};
  /** @type {Set<string>} */
  const faults = new Set();
  for (const [language, parts] of Object.entries(catalogue)) {
    const forms = pluralForms(language);
    for (const part of new Set([...Object.keys(english), ...Object.keys(parts)])) {
      const [originals, messages] = [english[part] ?? {}, parts[part] ?? {}];
      for (const id of Object.keys({ ...originals, ...messages })) {
        /** @param {string} fault */
        const report = (fault) => faults.add(`${language}/${part}.json: ${id} ${fault}`);
        const [original, message] = [originals[id], messages[id]];
        if (!id.startsWith(`${part}.`)) report("does not start with its file's name");
        else if (message === undefined) report("is missing");
        else if (original === undefined) report("is not in the English");
        else {
          try {
            for (const fault of messageFaults(language, forms, message, original)) report(fault);
          } catch (error) {
            report(`cannot be read: ${/** @type {Error} */ (error).message.split("\n")[0]}`);
          }
        }
      }
    }
  }
  return [...faults];
}

/**
 * Returns the messages that no source names, and the ids in messages made by hand that have no message.
 * `tsc` checks the calls of `t`, and a Go test those of `text.New`, with their arguments.
 * @param {Catalogue} catalogue
 * @param {Record<string, string>} sources Go and TypeScript by path, without tests
 */
export function usageFaults(catalogue, sources) {
  const parts = Object.keys(catalogue.en ?? {});
  const ids = Object.values(catalogue.en ?? {}).flatMap(Object.keys);
  const named = new Set(Object.values(sources).flatMap((source) => idsIn(source, parts)));
  const families = [...named].filter((id) => id.endsWith(".") && id.split(".").length > 2);
  const unused = ids
    .filter((id) => !named.has(id) && !families.some((family) => id.startsWith(family)))
    .map((id) => `en/${id.split(".")[0]}.json: ${id} is unused`);
  const missing = Object.entries(sources).flatMap(([path, source]) =>
    [...source.matchAll(/(?:\bid: |\.New\(\s*)"([a-z]+\.[\w.-]*\w)"/g)]
      .filter(([, id = ""]) => !ids.includes(id))
      .map(([, id = ""]) => `en/${id.split(".")[0]}.json: ${id} is missing, and ${path} uses it`),
  );
  return [...unused, ...missing];
}
