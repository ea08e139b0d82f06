// How large a card's words can be. Sizes are in hundredths of the card's shorter side.

/** The square that words may fill. */
const room = 78;
const largest = 34;

/** As in face.css. */
const lineHeight = 1.12;

/** Scripts without spaces, in which a line may break after any character. */
const unspaced = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]\p{M}*)/u;

export interface Fit {
  /** The size at which no word is broken. */
  whole: number;
  /** The size at which all still fits if words are broken. It is never smaller. */
  broken: number;
}

/** Counts the lines that pieces take, each as wide as given, in a line of some width. */
function linesOf(widths: readonly number[], gaps: readonly number[], line: number): number {
  let [lines, used] = [1, 0];
  for (const [i, width] of widths.entries()) {
    const needed = used === 0 ? width : used + (gaps[i] ?? 0) + width;
    if (needed <= line) used = needed;
    else {
      // A broken word leaves the end of each line empty.
      const taken = width <= line ? 1 : Math.ceil(width / Math.max(line - 0.9, 0.5));
      lines += used === 0 ? taken - 1 : taken;
      used = Math.min(width, line);
    }
  }
  return lines;
}

/** Fits words to a card. `measure` returns a text's width in ems. */
export function fit(words: string, measure: (text: string) => number): Fit {
  const pieces = words.split(" ").flatMap((word) =>
    word
      .split(unspaced)
      .filter(Boolean)
      .map((text, i) => ({ width: measure(text), gap: i === 0 ? measure(" ") : 0 })),
  );
  const [widths, gaps] = [pieces.map(({ width }) => width), pieces.map(({ gap }) => gap)];
  const fits = (size: number): boolean => linesOf(widths, gaps, room / size) * size * lineHeight <= room;
  const shrink = (from: number): number => (from < 4 || fits(from) ? from : shrink(from * 0.95));
  // A short word stays on one line in any script.
  const unbroken = measure(words) <= 4 && !words.includes(" ") ? measure(words) : Math.max(...widths);
  const whole = shrink(Math.min(largest, room / unbroken));
  return { whole, broken: Math.max(whole, shrink(largest)) };
}
