// Fails if the client uses CSS or a built-in that one of the oldest supported browsers lacks.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { scriptFeatures, styleFeatures } from "./browsers/features.js";
import { lacking } from "./browsers/lacking.js";
import { lowerStyles } from "./browsers/styles.js";
import { root } from "./client.js";

/** What the client may use all the same, with what happens in a browser that lacks it. */
const optional = [
  /^css\.(selectors|properties)\.-/, // a vendor's own, which the others pass over
  /^css\.properties\.(cursor|resize)\b/, // a touch screen has neither
  /^css\.properties\.(scrollbar-\w+|text-wrap|forced-color-adjust)\b/, // the browser's usual look stands
  /^css\.properties\.font-family\./, // the next font in the list is taken
  /^css\.at-rules\.property$/, // the length is worked out at each use, more slowly
  /^api\.Navigator\.share$/, // the button is left out
  /^api\.Navigator\.standalone$/, // it is undefined
  /^api\.Navigator\.setAppBadge$/, // the icon has no badge
  /^api\.(Navigator\.wakeLock$|WakeLock)/, // the wall may fall asleep
  /\.imageSmoothingQuality$/, // a photo is shrunk less smoothly
  /^javascript\.builtins\.Intl\.Segmenter\b/, // shortName cuts by code points
];

const paths = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" }).map((path) =>
  join(root, "src", path),
);
const scripts = paths.filter((path) => /(?<!\.(test|gen|d))\.tsx?$/.test(path));
const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
const program = ts.createProgram(scripts, ts.parseJsonConfigFileContent(config, ts.sys, root).options);

/** @param {string} path */
function featuresOf(path) {
  if (path.endsWith(".css")) return styleFeatures(lowerStyles(readFileSync(path, "utf8"), path));
  const file = scripts.includes(path) && program.getSourceFile(path);
  return file ? scriptFeatures(program, file) : [];
}

for (const path of paths) {
  for (const feature of featuresOf(path)) {
    const browsers = lacking(feature);
    if (browsers.length === 0 || optional.some((pattern) => pattern.test(feature))) continue;
    console.error(`${relative(root, path)}: ${feature} is not in ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
