// How the server writes cards and moves: "10H" is the ten of hearts, and "7@1" asks seat 1 for sevens.

export const ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

export const rankOf = (card: string): string => card.slice(0, -1);

export const suitOf = (card: string): string => card.slice(-1);

export function sorted(cards: readonly string[]): string[] {
  const place = (card: string): number => ranks.indexOf(rankOf(card));
  return [...cards].sort((a, b) => place(a) - place(b) || a.localeCompare(b));
}

export const formatAsk = (rank: string, seat: number): string => `${rank}@${seat}`;

/** Reads a move, or a mark, which may lack its rank ("") or its seat (-1). */
export function parseAsk(text: string): { rank: string; seat: number } {
  const [rank = "", seat] = text.split("@");
  return { rank, seat: Number(seat ?? -1) };
}
