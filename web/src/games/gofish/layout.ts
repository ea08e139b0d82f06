/** A card's height, over its width. */
const aspect = 1.4;

/** How much of a card shows under the next of its rank, and the gap between ranks, in card widths. */
const roomy = { peek: 0.25, gap: 0.1 };
const crowded = { peek: 0.15, gap: 0.07 };

/** The most cards that a hand holds before it closes up. */
const roomFor = 12;

/** How much of a row's height shows above the row in front. */
const rowShown = 0.88;

/** The least width in pixels at which a card is easy to tap. */
const finger = 44;

/** Where a hand's piles go, from the top left of its box, in whole pixels, which keeps them sharp. */
export interface Layout {
  card: number;
  peek: number;
  piles: { x: number; y: number }[];
}

/** Lays out piles of the given sizes in one row, or in two if that makes small cards larger. */
export function layOut(sizes: readonly number[], width: number, height: number): Layout {
  const { peek, gap } = sizes.reduce((sum, size) => sum + size, 0) > roomFor ? crowded : roomy;
  const spans = sizes.map((size) => 1 + (size - 1) * peek + gap);
  const span = (row: readonly number[]): number => row.reduce((sum, each) => sum + each, -gap);
  const depth = (rows: number): number => aspect * (1 + (rows - 1) * rowShown);
  const fit = (rows: number[][]): number =>
    Math.min(height / depth(rows.length), width / Math.max(4.4, ...rows.map(span)));

  let rows = [spans];
  const cramped = fit(rows) < Math.max(finger, height / 4);
  for (let split = 1; cramped && split < spans.length; split++) {
    const two = [spans.slice(0, split), spans.slice(split)];
    const imbalance = (pair: number[][]): number => Math.max(...pair.map(span));
    if (fit(two) > fit(rows) || (fit(two) === fit(rows) && imbalance(two) < imbalance(rows))) rows = two;
  }

  const card = fit(rows);
  const top = (height - card * depth(rows.length)) / 2;
  const piles = rows.flatMap((row, r) =>
    row.map((_, i) => ({
      x: Math.round((width - card * span(row)) / 2 + card * (span(row.slice(0, i)) + gap)),
      y: Math.round(top + r * card * aspect * rowShown),
    })),
  );
  return { card, peek: card * peek, piles };
}
