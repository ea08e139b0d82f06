export interface Card { code: string; ranks: number[]; element?: string; id?: number; name?: string; level?: number }
export interface Cell { element?: string; card?: Card; owner: number; bonus?: number }
export interface Held { slot: number; card?: Card; public: boolean; forced?: boolean; bonus?: number }
export interface Hand { cards: Held[]; note?: "stand-ins" | "lent" }
export interface Trade { rule: "one" | "diff" | "direct" | "all"; risk: number[]; staked: Card[][]; taken: Card[][]; picks: number }
export interface View { phase: "playing" | "picking" | "over"; turn: number; rules: string[]; cells: Cell[]; hands: Hand[]; dealt: number; replays: number; trade?: Trade }
export interface Event { type: "deal" | "swap" | "place" | "flip" | "full" | "replay" | "take"; seat: number; slots?: number[]; cards?: Card[]; cells?: number[]; bonus?: number; rule?: "same" | "plus" | "capture" | "combo"; from?: number[]; scores?: number[] }
export interface Rival { id: string; name: string; avatar: string; bot: string; rules: string[]; reveal: string; trade: string; hand: number; deck: number[] }
export interface Rung { rival: Rival; record: { wins: number; draws: number; losses: number; unaided: boolean }; open: boolean }
export interface Entry { card: Card; owned: number; staked: number }
export interface Collection { cards: Entry[]; deck: number[]; bestDeck: boolean; tables: string[]; ladder: Rung[] }
