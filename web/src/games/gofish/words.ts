import type { Options, Telling } from "../../board/contract";
import { count as counted } from "../../board/kit/grammar";
import { parseAsk, rankOf, ranks } from "./notation";
import type { Event, View } from "./types";

/** For each rank in order: one of it, and several. */
const nouns = {
  ranks: "ace two three four five six/sixes seven eight nine ten jack queen king",
  pictures:
    "duck crab dolphin parrot snail star strawberry/strawberries boat jellyfish/jellyfish butterfly/butterflies flamingo crocodile flower",
};

/** Names a rank, in the plural unless `count` is 1. */
export function noun(rank: string, options: Options, count = 0): string {
  const entry = nouns[options.pictures ? "pictures" : "ranks"].split(" ")[ranks.indexOf(rank)] ?? rank;
  const [one = rank, many = `${one}s`] = entry.split("/");
  return count === 1 ? one : many;
}

/** Such as "an ace" or "two sevens". */
export function amount(count: number, rank: string, options: Options): string {
  const name = noun(rank, options, count);
  const article = /^[aeiou]/.test(name) ? "an" : "a";
  return `${["no", article, "two", "three", "four"][count]} ${name}`;
}

const bookName = (options: Options): string => (options.book === 2 ? "pair" : "book");

export function describe(event: Event, { name, you, options }: Telling<View>): string | null {
  const { seat, other, rank = "", count } = event;
  const who = name(seat);
  const whom = other === you ? "you" : other < 0 ? "" : name(other);
  const secret = seat === you ? event.cards[0] : undefined;
  const drawn = secret ? amount(1, rankOf(secret), options) : "a card";
  switch (event.type) {
    case "deal":
      return seat === 0 ? `Everyone was dealt ${count} cards.` : null;
    case "ask":
      return `${who} asked ${whom} for ${noun(rank, options)}.`;
    case "give":
      return `${who} handed over ${amount(count, rank, options)}.`;
    case "fish":
      return count > 0 ? `${who} said “Go fish!”` : `${who} had none, and the pond is empty.`;
    case "draw":
      return `${who} drew ${drawn}.`;
    case "catch":
      return `${who} fished up ${amount(1, rank, options)}, and got another go!`;
    case "refill":
      return `${who} ran out of cards and drew ${count}.`;
    case "alone":
      return `${who} had nobody to ask, and drew ${drawn}.`;
    case "book":
      return `${who} laid down a ${bookName(options)} of ${noun(rank, options)}.`;
    case "skip":
      return `${who} had no cards left to play.`;
  }
}

export function describeMove(move: string, { name, you, options }: Telling<View>): string {
  const { rank, seat } = parseAsk(move);
  return `${noun(rank, options)} from ${seat === you ? "you" : name(seat)}`;
}

export const words = {
  prompt: "Pick a card and ask",
  any: (rank: string, options: Options) => `Any ${noun(rank, options)}?`,
  spoken: (name: string, rank: string, options: Options) => `${name}, any ${noun(rank, options)}?`,
  whom: "Ask who?",
  which: "For what?",
  goFish: "Go fish!",
  none: "I have none",
  given: "Here you go!",
  caught: "Caught one!",
  booked: (options: Options) => `A ${bookName(options)}!`,
  refill: "New cards!",
  alone: "Nobody to ask",
  skip: "I’m out",

  level: (bot: string) => `computer, ${bot}`,
  hand: (name: string, count: number) => `${name}: ${counted(count, "card")}`,
  pond: (count: number) => (count > 0 ? `${counted(count, "card")} in the pond` : "The pond is empty"),
  next: (cards: readonly string[], options: Options) =>
    `Next in the pond: ${cards.map((card) => noun(rankOf(card), options, 1)).join(", ")}`,
  ask: (rank: string, options: Options) => `Ask for ${noun(rank, options)}`,
  holding: (cards: readonly string[], options: Options) =>
    `holding ${cards.map((card) => noun(rankOf(card), options, 1)).join(", ")}`,
  books: (books: readonly string[], options: Options) =>
    counted(books.length, bookName(options)) +
    (books.length > 0 ? ` (${books.map((rank) => noun(rank, options)).join(", ")})` : ""),
  marks: { best: "suggested", played: "played", key: "known" },

  rules: (options: Options) => [
    "Tap one of your cards, then tap a player to ask for more like it.",
    "If they have any, you get them all and ask again.",
    "If not, go fish: take a card from the pond. If it is what you asked for, you go again.",
    options.book === 2
      ? "Two alike make a pair. Whoever has most pairs at the end wins."
      : "Four alike make a book. Whoever has most books at the end wins.",
  ],
  tip: "Listen to the others: you can only ask for what you hold, so every question gives a card away.",
  options: {
    deal: { label: "Cards dealt" },
    book: { label: "Collect", values: { 4: "Books of four", 2: "Pairs" } },
    pictures: { label: "Picture cards", help: "Ducks, crabs and boats in place of numbers." },
    spoken: { label: "Say the asks aloud", help: "On devices that have a voice." },
  },
  presets: {
    classic: { label: "Classic", help: "Books of four, with playing cards." },
    children: { label: "Little ones", help: "Pairs of pictures, asked aloud. No reading needed." },
  },
  bots: {
    easy: { help: "Asks at random." },
    medium: { help: "Remembers what everyone asked for." },
    hard: { help: "Counts every card, and minds what its questions give away." },
  },
};
