// Where the cards lie. The shape depends on their number alone, so that resizing a window never shuffles
// what a player has learnt. It is laid out wide; on an upright screen the stylesheet swaps the two axes.

export interface Shape {
  count: number;
  columns: number;
  rows: number;
}

/** A full rectangle if there is one that is not too long, or else one whose last row is short. */
export function shapeOf(count: number): Shape {
  for (let rows = Math.floor(Math.sqrt(count)); count / rows / rows <= (count <= 8 ? 2 : 1.75); rows--) {
    if (count % rows === 0) return { count, columns: count / rows, rows };
  }
  const rows = Math.round(Math.sqrt(count / 1.2));
  return { count, columns: Math.ceil(count / rows), rows };
}

/** Returns how many cards right of and below the middle of the board a place lies. */
export function offset({ count, columns, rows }: Shape, place: number): [number, number] {
  const row = Math.floor((place - 1) / columns);
  const inRow = Math.min(columns, count - row * columns);
  return [((place - 1) % columns) - (inRow - 1) / 2, row - (rows - 1) / 2];
}
