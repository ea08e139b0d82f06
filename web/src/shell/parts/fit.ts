/** Japanese and Chinese letters, which are twice as wide as Latin ones. */
const wide = /[\u3000-\u9fff\uff00-\uff60]/g;

/**
 * Returns the style that tells CSS a text's length in Latin letters, as `--letters`. With it a long text is set
 * smaller without being measured, which would force a layout on every move.
 */
export function lengthStyle(text: string): Record<string, number> {
  return { "--letters": Math.max(1, text.length + (text.match(wide)?.length ?? 0)) };
}
