/**
 * Returns the first of the wanted languages that is on offer, or else English. A regional one falls back to
 * its language, so "es-MX" finds "es".
 */
export function firstOffered(wanted: readonly string[], offered: readonly string[]): string {
  for (const tag of wanted) {
    for (const subtags = tag.toLowerCase().split("-"); subtags.length > 0; subtags.pop()) {
      const found = offered.find((code) => code.toLowerCase() === subtags.join("-"));
      if (found) return found;
    }
  }
  return "en";
}
