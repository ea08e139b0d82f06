/** The oldest browsers that the client runs in. The notice in src/shell/styles/too-old.css must agree. */
export const oldest = { chrome: "111", firefox: "115", safari: "16.4" };

/** The same, for esbuild. */
export const target = Object.entries(oldest).map(([name, version]) => name + version);

/**
 * Returns a version as Lightning CSS writes it, which is also a number that sorts.
 * @param {string} version such as "16.4", or "≤37" for one that is not known exactly
 */
export function versionNumber(version) {
  const [major = 0, minor = 0] = version.replace("≤", "").split(".").map(Number);
  return (major << 16) | (minor << 8);
}
