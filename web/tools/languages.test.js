import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogueFaults, usageFaults } from "./languages/faults.js";

const english = "{who} has {n, plural, one {# card} other {# cards}}.";

test("each kind of fault in a translation is found", () => {
  /** @type {[string, string | undefined, RegExp][]} */
  const cases = [
    ["de", "{who} hat {n, plural, one {# Karte} other {# Karten}}.", /^$/],
    ["ja", "{who, select, you {あなた} other {{who}}}は{n, plural, other {#枚}}", /^$/],
    ["de", undefined, /is missing/],
    ["de", " ", /is empty/],
    ["de", "{wer} hat {n} Karten.", /has \{wer\}, which the English lacks.*lacks \{who\}/s],
    ["de", "{who} hat {n, plural, other {# Karten}}.", /lacks the form "one"/],
    ["pl", "{who} ma {n, plural, one {# kartę} other {# kart}}.", /lacks the form "many".*"few"/s],
    ["ja", "{who}は{n, plural, one {#枚} other {#枚}}", /has the form "one"/],
    ["de", "{who, select, you {Du}} {n}", /lacks the form "other"/],
    ["de", "{who} hat {n, number} Karten.", /only argument, plural and select/],
    ["de", "{who} hat {n Karten.", /cannot be read/],
    ["fr", "La main d'{who} : {n}", /reads as a quote/],
    ["fr", "{who} a {n} cartes !", /no-break space/],
  ];
  for (const [language, message, fault] of cases) {
    /** @type {Record<string, string>} */
    const part = message === undefined ? {} : { "a.has": message };
    const faults = catalogueFaults({ en: { a: { "a.has": english } }, [language]: { a: part } });
    assert.match(faults.join("\n"), fault);
  }
});

test("a message in the wrong file, or in a translation alone, is found", () => {
  assert.deepEqual(catalogueFaults({ en: { a: { "b.x": "X" } }, de: { a: { "a.y": "Y" } } }), [
    "en/a.json: b.x does not start with its file's name",
    "de/a.json: b.x does not start with its file's name",
    "de/a.json: a.y is not in the English",
  ]);
});

test("unused and missing messages are found in Go and in TypeScript", () => {
  const ids = ["a.inGo", "a.inScript", "a.face.cat", "a.rank.ace", "a.idle", "a.facet"];
  const catalogue = { en: { a: Object.fromEntries(ids.map((id) => [id, "X"])) } };
  const sources = {
    "x.go": 'text.New("a.inGo"); text.New("a.rank." + rank); text.New("a.gone")',
    "x.ts": `t("a.inScript"); lookup(\`a.face.\${face}\`); const said = { id: "a.lost" };`,
  };
  assert.deepEqual(usageFaults(catalogue, sources), [
    "en/a.json: a.idle is unused",
    "en/a.json: a.facet is unused",
    "en/a.json: a.gone is missing, and x.go uses it",
    "en/a.json: a.lost is missing, and x.ts uses it",
  ]);
});
