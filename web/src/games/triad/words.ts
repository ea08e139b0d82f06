import { count, list } from "../../board/kit/grammar";
import type { Card } from "./types";

export const rank = (n: number): string => (n === 10 ? "A" : String(n));
export const signed = (n: number): string => (n > 0 ? `+${n}` : `−${-n}`);
export const nameOf = (card: Card): string => card.name ?? card.code;
export const names = (cards: readonly Card[]): string => list(cards.map(nameOf));

const sides = ["top", "right", "bottom", "left"];

/** The switches, as the server names them. */
export const rules: Readonly<Record<string, { label: string; help: string }>> = {
  same: { label: "Same", help: "Match the ranks on two or more sides to flip those cards, however strong." },
  "same-wall": { label: "Same Wall", help: "An A that faces the edge counts as one match for Same." },
  plus: {
    label: "Plus",
    help: "When the touching ranks on two sides add up to the same sum, both cards flip.",
  },
  elemental: {
    label: "Elemental",
    help: "On a marked cell, a card of that element gains 1 and any other loses 1.",
  },
  reverse: { label: "Reverse", help: "Lower ranks beat higher ones." },
  "fallen-ace": { label: "Fallen Ace", help: "When 1 meets A, the card just played wins." },
  ascension: { label: "Ascension", help: "A card gains 1 for each card of its element on the board." },
  descension: { label: "Descension", help: "A card loses 1 for each card of its element on the board." },
  random: { label: "Random", help: "Your hand is drawn from your whole catalogue." },
  order: { label: "Order", help: "Cards are played in the order of the deck." },
  chaos: { label: "Chaos", help: "Chance picks the card that you play each turn." },
  swap: { label: "Swap", help: "One card from each hand changes sides for the round." },
  "sudden-death": { label: "Sudden Death", help: "After a draw, play again with the cards that you own." },
};

export const trades: Readonly<Record<string, { label: string; help: string }>> = {
  auto: { label: "Usual", help: "One card against the computer, and none between people." },
  none: { label: "None", help: "Everyone keeps their cards." },
  one: { label: "One", help: "The winner takes one of the loser’s cards." },
  diff: { label: "Diff", help: "The winner takes as many cards as the margin." },
  direct: { label: "Direct", help: "Each keeps the cards that end in their colour." },
  all: { label: "All", help: "The winner takes the loser’s whole hand." },
};

export const reveals: Readonly<Record<string, string>> = { all: "Open", three: "Three Open", none: "Closed" };

export const words = {
  cells: ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"],
  places: [
    "at the top left",
    "at the top",
    "at the top right",
    "on the left",
    "in the centre",
    "on the right",
    "at the bottom left",
    "at the bottom",
    "at the bottom right",
  ],
  board: "Board",
  you: "You",
  free: "free",
  faceDown: "Face-down card",
  mustPlay: "must be played",
  shown: "seen by both",
  marks: { best: "suggested", played: "played", key: "marked" },
  hand: (name: string) => `Hand of ${name}`,
  ownedBy: (name: string) => `owned by ${name}`,
  elementCell: (element: string) => `${element} cell`,
  card: (card: Card, bonus = 0) =>
    [
      nameOf(card),
      ...card.ranks.map((n, side) => `${sides[side]} ${rank(n)}`),
      card.element,
      bonus && signed(bonus),
    ]
      .filter(Boolean)
      .join(", "),
  score: (scores: readonly (readonly [string, number])[]) =>
    `Score: ${scores.map((s) => s.join(" ")).join(", ")}`,
  stakes: {
    one: "Winner takes a card",
    diff: "Winner takes the margin",
    direct: "Keep what you flip",
    all: "Winner takes all",
  } as Readonly<Record<string, string>>,
  trade: (rule: string) => `Trade rule ${trades[rule]?.label}`,
  replay: (n: number) => `Replay ${n}`,
  moreRules: (n: number) => `+${count(n, "rule")}`,
  cardFirst: "Pick a card first",
  callouts: { same: "Same!", plus: "Plus!", combo: "Combo!", swap: "Swap!", replay: "Sudden Death!" },
  isNew: "New",
  onward: { label: "Your collection", cards: "Cards" },

  prompt: {
    play: "Play a card",
    forced: "Pick a place",
    take: (n: number) => `Take ${n === 1 ? "a card" : `${n} cards`}`,
  },
  spoils: {
    choose: (n: number) => `Choose ${n === 1 ? "a card" : `${n} cards`} to keep`,
    choosing: (name: string) => `${name} is choosing…`,
    took: (name: string, cards: readonly Card[]) =>
      `${name} took ${cards.length > 2 ? count(cards.length, "card") : names(cards)}`,
    take: (card: string) => `Take ${card}`,
    forfeit: "Resigning gave up the strongest of the cards at stake.",
    kept: "The loser had no card to spare.",
  },
  notes: {
    "stand-ins": (name: string) => `${name} had cards at stake at another table, so others stand in.`,
    lent: (name: string) => `${name} had too many cards at stake elsewhere, so this round has no trade.`,
  },
  log: {
    deal: (name: string) => `${name} went first.`,
    swap: "One card from each hand changed sides.",
    place: (name: string, card: Card, place: string) =>
      `${name} played ${nameOf(card)} (${card.ranks.map(rank).join("\u00a0")}) ${place}.`,
    flip: (name: string, cards: readonly Card[]) => `${name} flipped ${names(cards)}.`,
    full: (scores: readonly number[]) =>
      `The board is full at ${Math.max(...scores)}–${Math.min(...scores)}.`,
    replay: (name: string) => `Sudden Death: each picked up their cards, and ${name} went first.`,
  },

  howToPlay: [
    "Take turns to put a card on the board. Each card has a rank on each side, from 1 to 9 and then A.",
    "Where your card touches one of theirs, the higher rank wins: if yours is higher, their card flips to your colour.",
    "When the board is full, whoever has more cards wins. A card still in your hand counts too.",
  ],
  combo: {
    label: "Combo",
    help: "A card flipped by Same or Plus goes on to flip the neighbours that it beats.",
  },
  example: "The 6 beats the 3, so that card flips.",
  neverShort: "Nobody is ever left with fewer than six cards.",

  options: {
    hand: "Cards in a hand",
    reveal: "Hands",
    trade: "Trade",
    even: { label: "Even hands", help: "Both are lent cards of the same levels, in place of their decks." },
  },
  setup: {
    forKeeps: "You play your own deck, for keeps.",
    rival: "This table plays by a rival’s house rules, at the rival’s level.",
    leaveRival: "Choose my own rules",
  },
  presets: {
    basic: { label: "Basic", help: "Open hands, and the higher rank wins." },
    classic: { label: "Classic", help: "Same, Plus and their combos." },
    elements: { label: "Elements", help: "Marked cells help and hinder, with Same and Same Wall." },
    duel: { label: "Duel", help: "Closed hands, Same and Plus, and no draws." },
    wild: { label: "Topsy-turvy", help: "Low beats high, chance picks your card, and one is swapped." },
  },
  bots: {
    easy: { help: "Plays anywhere." },
    medium: { help: "Grabs what it can." },
    hard: { help: "Looks three moves ahead." },
    impossible: { help: "Perfect when hands are open." },
  },

  catalogue: {
    title: "Cards and deck",
    deck: "Your deck",
    best: "Best deck",
    isBest: "Your best cards join the deck as you win them. Tap a card to choose for yourself.",
    isChosen: "Tap a card to move it in or out. Empty places are filled with your best cards.",
    how: "A hand is the first five, or all six.",
    empty: "Empty place",
    full: "The deck is full. Tap one of its cards to make room.",
    found: (owned: number, all: number) => `${owned} of ${all} found`,
    level: (n: number) => `Level ${n}`,
    show: "Show",
    filters: { all: "All", owned: "Owned", missing: "Missing" },
    complete: "Nothing is missing. You have found every card!",
    copies: (n: number) => `×${n}`,
    inDeck: "In deck",
    add: (card: string, owned: number, used: number) => `${card}; ${owned} owned, ${used} in the deck`,
    remove: (card: string) => `Remove ${card}`,
    added: (name: string) => `${name} is in the deck.`,
    removed: (name: string) => `${name} is out of the deck.`,
    missing: (rival: string) => `Missing card; ${rival} has it`,
    ask: (rival: string) => `${rival} has it`,
    staked: "Some of your cards are at stake in a round that is not over.",
    table: (n: number, all: number) => (all === 1 ? "Go to that table" : `Table ${n}`),
  },
  ladder: {
    title: "Rivals",
    intro: "Beat each rival to meet the next. Win, and you take their cards; lose, and they take yours.",
    play: "Challenge",
    again: "Play again",
    against: (action: string, name: string) => `${action}: ${name}`,
    locked: (name: string) => `Beat ${name} first`,
    beaten: "Beaten",
    unaided: "Beaten without help",
    strength: (bot: string) => `Strength: ${bot}`,
    levels: (low: number, high: number) => (low === high ? `Level ${low}` : `Levels ${low}–${high}`),
    toWin: (n: number) => (n === 0 ? "You have all their cards" : `${count(n, "card")} to find`),
    record: (wins: number, draws: number, losses: number) => `${wins} won, ${draws} drawn, ${losses} lost`,
    six: "Six cards",
    mottoes: {
      nibs: "I only learned yesterday!",
      bramble: "Two of a kind? How prickly.",
      lily: "Mind where you land.",
      skip: "It all adds up, you know.",
      topsy: "Small is mighty!",
      rusty: "What’s yours is mine.",
      barnaby: "One at a time, and in order.",
      inky: "Even I don’t know my next card.",
      minerva: "Like gathers strength from like.",
      saffron: "You won’t see me coming.",
      aurelio: "The elements bow to a king.",
      celeste: "I have seen how this ends.",
    } as Readonly<Record<string, string>>,
  },
  editor: {
    help: "Type a card’s ranks as top, right, bottom, left, such as 1A53. Add an element after a colon: 2345:fire.",
    sides: ["Blue", "Red"],
    hand: (side: string) => `${side} hand`,
    slot: (side: string, n: number) => `${side} card ${n}`,
    cell: (place: string) => `Card ${place}`,
    owner: (place: string) => `Owner ${place}`,
    element: (place: string) => `Element ${place}`,
    noElement: "Element",
    turn: "To move",
    rules: "Rules",
    bad: (text: string) => `“${text}” is not a card: it needs four ranks, each 1 to 9 or A.`,
    text: "The same position as one line of JSON, as parlor solve triad reads it.",
    clear: "Clear all cards",
  },
};
