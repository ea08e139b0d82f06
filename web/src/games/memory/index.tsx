import { defineGame, type Options } from "../../board/contract";
import { Steps } from "../../board/kit";
import { t } from "../../language";
import { Board } from "./board";
import { swapMs } from "./card";
import { missMs } from "./miss";
import { dealMs } from "./opening";
import { Setup } from "./setup";
import type { Event, View } from "./types";
import { describe, describeMove, ending, heard, howTo, type Mode, modeName, modes, prompt } from "./words";

const turnMs = 600;

/** A miss is already up during the beat of its last card, and needs a moment more to turn back. */
const durations: Record<Event["type"], number> = {
  deal: dealMs,
  begin: 0,
  turn: turnMs,
  match: 600,
  miss: missMs - turnMs + 200,
  swap: swapMs,
  timeout: 500,
};

const custom = (options: Options): boolean => options.mode === "custom";
const unhurried = (faces: number): Options => ({ mode: "custom", match: 2, faces, seconds: 0, swaps: false });

// A set may have fewer pairs than a preset deals.
const unhurriedHelp = (pairs: number, { set }: Options): string =>
  set ? t("memory.preset.unhurriedSet", { pairs }) : t("memory.preset.unhurried", { pairs });

function modeHelp({ match, faces: pairs, seconds, swaps }: (typeof modes)[Mode], { set }: Options): string {
  if (match === 3) return t("memory.preset.threes", { seconds });
  if (swaps) return t("memory.preset.swapping", { seconds });
  return set ? t("memory.preset.timedSet", { pairs, seconds }) : t("memory.preset.timed", { pairs, seconds });
}

export default defineGame<View, Event>({
  Board,
  HowToPlay: ({ options }) => <Steps steps={howTo(options)} />,
  describe,
  heard,
  describeMove,
  prompt,
  verdict: (_, { view }) => (view.scores.length > 1 ? undefined : ending(view)),
  begun: ({ turns, cards }) => turns > 0 || cards.some(({ state }) => state !== "closed"),
  hintCost: ({ seconds, set }, seats) => (seats === 1 && seconds && !set ? t("memory.hintCost") : null),
  duration: (event) => durations[event.type],
  hides: () => true,
  needsRoom: true,
  banner: "middle",
  scored: true,
  presets: [
    {
      label: t("memory.preset.tiny"),
      help: (options) => unhurriedHelp(3, options),
      options: unhurried(3),
    },
    {
      label: t("memory.preset.small"),
      help: (options) => unhurriedHelp(6, options),
      options: unhurried(6),
    },
    ...Object.entries(modes).map(([mode, fixed]) => ({
      label: modeName(mode),
      help: (options: Options) => modeHelp(fixed, options),
      options: { mode },
    })),
    {
      label: modeName("custom"),
      help: t("memory.preset.custom"),
      options: { ...unhurried(12), seconds: 120 },
      custom: true,
    },
  ],
  options: {
    match: { label: t("memory.option.match"), when: custom },
    faces: { label: t("memory.option.faces"), when: custom },
    seconds: {
      label: t("memory.option.seconds"),
      help: t("memory.option.secondsHelp"),
      when: (options, seats) => custom(options) && seats === 1,
    },
    swaps: { label: t("memory.option.swaps"), help: t("memory.option.swapsHelp"), when: custom },
    pictures: {
      label: t("memory.option.pictures"),
      values: {
        any: t("memory.theme.any"),
        animals: t("memory.theme.animals"),
        food: t("memory.theme.food"),
        travel: t("memory.theme.travel"),
        toys: t("memory.theme.toys"),
      },
      when: ({ set }) => !set,
    },
  },
  bots: {
    easy: { help: t("memory.bot.easy") },
    medium: { help: t("memory.bot.medium") },
    hard: { help: t("memory.bot.hard") },
  },
  Setup,
  pages: {
    sets: { title: t("memory.option.set"), glyph: "pencil", load: () => import("./sets") },
    times: { title: t("memory.times.title"), glyph: "trophy", load: () => import("./times") },
  },
});
