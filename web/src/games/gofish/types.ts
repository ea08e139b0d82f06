export interface Ask {
  seat: number;
  other: number;
  rank: string;
  given: number;
}
export interface Hand {
  count: number;
  cards: string[];
  books: string[];
}
export interface View {
  turn: number;
  hands: Hand[];
  stock: number;
  deck: string[];
  last?: Ask;
}
export interface Event {
  type: "deal" | "ask" | "give" | "fish" | "draw" | "catch" | "refill" | "alone" | "book" | "skip";
  seat: number;
  other: number;
  rank?: string;
  count: number;
  cards: string[];
}
