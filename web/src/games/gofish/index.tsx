import { defineGame } from "../../board/contract";
import { Steps } from "../../board/kit";
import { advance } from "./advance";
import { Board } from "./board";
import type { Event, View } from "./types";
import { describe, describeMove, words } from "./words";

const durations: Record<Event["type"], number> = {
  deal: 1200,
  ask: 1100,
  give: 1000,
  fish: 700,
  draw: 600,
  catch: 1200,
  refill: 900,
  alone: 900,
  book: 1300,
  skip: 350,
};

export default defineGame<View, Event>({
  Board,
  HowToPlay: ({ options }) => <Steps steps={words.rules(options)} notes={[words.tip]} />,
  describe,
  describeMove,
  prompt: () => words.prompt,
  // Seat 0's beat shows the deal to every seat.
  duration: (event) => (event.type === "deal" && event.seat > 0 ? 0 : durations[event.type]),
  advance,
  hides: () => true,
  drawsSeats: true,
  scored: true,
  options: words.options,
  presets: [
    { ...words.presets.classic, options: { book: 4, pictures: false, spoken: false } },
    { ...words.presets.children, options: { book: 2, pictures: true, spoken: true } },
  ],
  bots: words.bots,
});
