import assert from "node:assert/strict";
import { test } from "node:test";
import ts from "typescript";
import { scriptFeatures, styleFeatures } from "./browsers/features.js";
import { lacking } from "./browsers/lacking.js";
import { lowerStyles } from "./browsers/styles.js";

/** @param {string[]} features */
const refused = (features) => features.filter((feature) => lacking(feature).length > 0).sort();

test("CSS that an old browser lacks is refused", () => {
  for (const [css, feature] of Object.entries({
    "a{--ink:light-dark(red,blue)}": "css.types.color.light-dark",
    "a:not(:has(b)){top:0}": "css.selectors.has",
    "a{height:2lh}": "css.types.length.lh",
    "a{grid-template-rows:subgrid}": "css.properties.grid-template-rows.subgrid",
    "a{color:oklch(from var(--ink) l c h)}": "css.types.color.oklch.relative_syntax",
    "a{width:round(var(--a),1px)}": "css.types.round",
    "@starting-style{a{top:0}}": "css.at-rules.starting-style",
  }))
    assert.deepEqual(refused(styleFeatures(css)), [feature]);
});

test("nesting and light-dark() are compiled away", () => {
  const css = "a{--ink:light-dark(red,blue);& b{color:light-dark(var(--ink),#000)}}";
  assert.equal(refused(styleFeatures(css)).length, 2);
  assert.deepEqual(refused(styleFeatures(lowerStyles(css, "a.css"))), []);
});

test("built-ins that an old browser lacks are refused", () => {
  const source = `Promise.withResolvers(); navigator.userActivation; new Intl.Segmenter(); URL.canParse("");
    document.body.checkVisibility(); requestIdleCallback(() => {}); [1].toSorted(); ({ groupBy: 1 }).groupBy;`;
  const options = { lib: ["lib.esnext.d.ts", "lib.dom.d.ts"], types: [] };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === "a.ts" ? source : readFile(name));
  const program = ts.createProgram(["a.ts"], options, host);
  assert.deepEqual(refused(scriptFeatures(program, program.getSourceFile("a.ts") ?? assert.fail())), [
    "api.Element.checkVisibility",
    "api.Navigator.userActivation",
    "api.URL.canParse_static",
    "api.Window.requestIdleCallback",
    "javascript.builtins.Intl.Segmenter",
    "javascript.builtins.Promise.withResolvers",
  ]);
});
