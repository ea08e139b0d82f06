import { defineGame, type Options } from "../../board/contract";
import { Steps } from "../../board/kit";
import { Board } from "./board";
import { swapMs } from "./card";
import { missMs } from "./miss";
import { dealMs } from "./opening";
import type { Event, View } from "./types";
import { words } from "./words";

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

export default defineGame<View, Event>({
  Board,
  HowToPlay: ({ options }) => <Steps steps={words.howTo(options)} />,
  describe: words.event,
  describeMove: words.move,
  prompt: words.prompt,
  verdict({ outcome }, { view }) {
    if (view.scores.length > 1) return undefined;
    if (view.phase === "timedOut") return words.timedOut(view);
    return outcome === "win" ? words.cleared(view) : undefined;
  },
  duration: (event) => durations[event.type],
  hides: () => true,
  scored: true,
  presets: [
    { ...words.presets.tiny, options: unhurried(3) },
    { ...words.presets.small, options: unhurried(6) },
    ...(["easy", "medium", "hard", "insane"] as const).map((mode) => ({
      ...words.presets[mode],
      options: { mode },
    })),
    { ...words.presets.custom, options: { ...unhurried(12), seconds: 120 } },
  ],
  options: {
    ...words.options,
    match: { ...words.options.match, when: custom },
    faces: { ...words.options.faces, when: custom },
    seconds: { ...words.options.seconds, when: (options, seats) => custom(options) && seats === 1 },
    swaps: { ...words.options.swaps, when: custom },
  },
  bots: words.bots,
  pages: { times: { title: words.times.title, glyph: "trophy", load: () => import("./times") } },
});
