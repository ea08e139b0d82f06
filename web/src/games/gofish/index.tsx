import { defineGame } from "../../board/contract";
import { Steps } from "../../board/kit";
import { t } from "../../language";
import { advance } from "./advance";
import { Board } from "./board";
import type { Event, View } from "./types";
import { bookSize, describe, describeMove } from "./words";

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
  HowToPlay: ({ options }) => (
    <Steps
      steps={[
        t("gofish.howTo.ask"),
        t("gofish.howTo.hit"),
        t("gofish.howTo.miss"),
        t("gofish.howTo.win", { book: bookSize(options) }),
      ]}
      notes={[t("gofish.howTo.tip")]}
    />
  ),
  describe,
  describeMove,
  prompt: () => t("gofish.prompt"),
  speaks: ({ spoken }) => spoken === true,
  // Seat 0's beat shows the deal to every seat.
  duration: (event) => (event.type === "deal" && event.seat > 0 ? 0 : durations[event.type]),
  advance,
  hides: () => true,
  drawsSeats: true,
  ownCast: true,
  scored: true,
  options: {
    deal: { label: t("gofish.option.deal") },
    book: {
      label: t("gofish.option.book"),
      values: { 4: t("gofish.option.fours"), 2: t("gofish.option.pairs") },
    },
    pictures: { label: t("gofish.option.pictures"), help: t("gofish.option.picturesHelp") },
    spoken: { label: t("gofish.option.spoken"), help: t("gofish.option.spokenHelp") },
  },
  presets: [
    {
      label: t("gofish.preset.classic"),
      help: t("gofish.preset.classicHelp"),
      options: { book: 4, pictures: false, spoken: false },
    },
    {
      label: t("gofish.preset.children"),
      help: t("gofish.preset.childrenHelp"),
      options: { book: 2, pictures: true, spoken: true },
    },
  ],
  bots: {
    easy: { help: t("gofish.bot.easy") },
    medium: { help: t("gofish.bot.medium") },
    hard: { help: t("gofish.bot.hard") },
  },
});
