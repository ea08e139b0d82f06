import type { Mark, Options, Telling } from "../../board/contract";
import { count } from "../../board/kit/grammar";
import type { BestTime, Card, Event, View } from "./types";

const modes = { easy: "Easy", medium: "Medium", hard: "Hard", insane: "Insane", custom: "Custom" };
const numbers: Readonly<Record<number, string>> = { 2: "two", 3: "three", 4: "four" };
const marked = { best: "suggested", played: "played", key: "seen before" };

export const words = {
  modes,
  modeOf: (options: Options): string =>
    options.mode === "custom"
      ? `${options.faces} ${options.match === 2 ? "pairs" : `sets of ${options.match}`}`
      : modes[options.mode as keyof typeof modes],
  begin: "Begin!",
  clock: (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  time: (ms: number): string => `${(ms / 1000).toFixed(1)} s`,
  secondsLeft: (seconds: number): string => `${count(seconds, "second")} left`,
  found: (found: number, all: number): string => `${found} of ${all}`,
  board: (rows: number, columns: number): string => `Cards, ${rows} by ${columns}`,
  move: (move: string): string => (move === "begin" ? "the start" : `card ${move}`),

  card(place: number, card: Card, owner: string | undefined, mark: Mark["kind"] | undefined): string {
    const state = { closed: "face down", open: "", matched: owner ? `matched by ${owner}` : "matched" };
    return [`Card ${place}`, card.face, state[card.state], mark && marked[mark]].filter(Boolean).join(", ");
  },

  prompt(view: View): string {
    if (view.phase === "dealt") return "Get ready…";
    const open = view.cards.filter((card) => card.state === "open");
    if (open.length === 0) return "Turn a card";
    return open.every((card) => card.face === open[0]?.face) ? "Find its match" : "Turn another";
  },

  event({ type, seat, places, face }: Event, { name, view }: Telling<View>): string {
    switch (type) {
      case "deal":
        return `${view.cards.length} cards are dealt.`;
      case "begin":
        return words.begin;
      case "turn":
        return `${name(seat)} turned card ${places[0]}: ${face}.`;
      case "match":
        return `${name(seat)} matched the ${face}!`;
      case "miss":
        return "No match.";
      case "swap":
        return `Cards ${places[0]} and ${places[1]} traded places.`;
      case "timeout":
        return "Time is up.";
    }
  },

  cleared: ({ turns, tookMs }: View): string =>
    `Cleared in ${tookMs ? `${words.time(tookMs)} and ` : ""}${count(turns, "turn")}.`,
  timedOut: ({ scores, faces }: View): string => `Time ran out with ${scores[0]} of ${faces.length} found.`,

  howTo: (options: Options): string[] => [
    `Turn over ${numbers[Number(options.match ?? 2)]} cards. If they show the same picture, they stay up. If not, they turn back, so remember where they were.`,
    Number(options.seconds) > 0
      ? "Find every match before the clock runs out. You need not wait for a miss to turn back: just tap the next card."
      : "Find every match. With several players, a match scores a point and earns another turn, and most points wins.",
    ...(options.swaps
      ? ["After a miss, one of those cards slides away to trade places with another. Follow it!"]
      : []),
  ],

  times: {
    title: "Best times",
    help: "Clear a board alone, against the clock and without a hint.",
    none: "Not yet",
    best: "Your best:",
    record: "Your best time!",
    custom: ({ mode, match, faces, swaps }: BestTime): string =>
      words.modeOf({ mode, match, faces }) + (swaps ? ", with swaps" : ""),
  },

  presets: {
    tiny: { label: "First steps", help: "3 pairs, no clock" },
    small: { label: "No hurry", help: "6 pairs, no clock" },
    easy: { label: modes.easy, help: "8 pairs; 60 s alone" },
    medium: { label: modes.medium, help: "8 pairs; 40 s alone" },
    hard: { label: modes.hard, help: "Cards swap; 45 s alone" },
    insane: { label: modes.insane, help: "Threes that swap; 2 min alone" },
    custom: { label: modes.custom, help: "12 pairs, or whatever you choose under More options" },
  },
  options: {
    match: { label: "Cards in a match" },
    faces: { label: "Different pictures" },
    seconds: { label: "Seconds on the clock", help: "0 plays without a clock." },
    swaps: { label: "Swaps", help: "After a miss, two cards trade places." },
    pictures: {
      label: "Pictures",
      values: { any: "Surprise me", animals: "Animals", food: "Food", travel: "Travel", toys: "Toys" },
    },
  },
  bots: {
    easy: { help: "Forgets nearly everything." },
    medium: { help: "Remembers the last few cards." },
    hard: { help: "Forgets nothing, and gives little away." },
  },
};
