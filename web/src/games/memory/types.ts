export interface Card {
  id: number;
  state: "closed" | "open" | "matched";
  face?: string;
  seat?: number;
}
export interface View {
  phase: "dealt" | "playing" | "cleared" | "timedOut";
  match: number;
  faces: string[];
  cards: Card[];
  scores: number[];
  turns: number;
  missed: { id: number; face: string }[];
  swap: number[];
  tookMs?: number;
}
export interface Event {
  type: "deal" | "begin" | "turn" | "match" | "miss" | "swap" | "timeout";
  seat: number;
  places: number[];
  face?: string;
}
