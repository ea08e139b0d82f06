import { defineGame } from "../../board/contract";
import { lazy } from "../../board/pages/loaded";
import { Board } from "./board";
import { HowToPlay } from "./help";
import { duration } from "./motion";
import { advance } from "./moves";
import { options, presets, Setup } from "./setup";
import { describe, describeMove, prompt, verdict } from "./telling";
import type { Event, View } from "./types";
import { words } from "./words";

export default defineGame<View, Event>({
  Board,
  HowToPlay,
  describe,
  describeMove,
  prompt,
  verdict,
  duration,
  advance,
  hides: ({ reveal }) => reveal !== "all",
  options,
  presets,
  Setup,
  bots: words.bots,
  pages: {
    rivals: { title: words.ladder.title, glyph: "trophy", load: () => import("./ladder") },
    cards: { title: words.catalogue.title, glyph: "cards", load: () => import("./catalogue") },
  },
  analysis: { help: words.editor.text, Editor: lazy(() => import("./editor")) },
});
