import { createRequire } from "node:module";
import { oldest, versionNumber } from "./support.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/**
 * Returns those of the oldest browsers that lack a feature. A path that names no feature gets none. Support
 * under a prefix counts, since the build adds prefixes.
 * @param {string} path in MDN's browser-compat-data
 */
export function lacking(path) {
  /** @type {import("@mdn/browser-compat-data").CompatStatement | undefined} */
  const feature = path.split(".").reduce((node, name) => node?.[name], data)?.__compat;
  if (!feature) return [];
  return Object.entries({ ...oldest, safari_ios: oldest.safari }).flatMap(([browser, version]) => {
    /** @param {unknown} since */
    const reached = (since) =>
      typeof since === "string" && /\d/.test(since) && versionNumber(since) <= versionNumber(version);
    const history = [feature.support[/** @type {keyof typeof oldest} */ (browser)] ?? []].flat();
    const has = history.some(
      (span) => !span.flags && reached(span.version_added) && !reached(span.version_removed),
    );
    return has ? [] : `${browser} ${version}`;
  });
}
