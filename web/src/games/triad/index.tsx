import { defineGame } from "../../board/contract";
import { lazy } from "../../board/pages/loaded";
import { t } from "../../language";
import { Board } from "./board";
import { HowToPlay } from "./help";
import { duration } from "./motion";
import { advance } from "./moves";
import { options, presets, Setup } from "./setup";
import { stake } from "./stake";
import { describe, describeMove, prompt, verdict } from "./telling";
import type { Event, View } from "./types";

export default defineGame<View, Event>({
  Board,
  HowToPlay,
  describe,
  describeMove,
  prompt,
  verdict,
  stake,
  decided: ({ phase }) => phase === "picking",
  banner: "middle",
  duration,
  advance,
  hides: ({ reveal }) => reveal !== "all",
  options,
  presets,
  Setup,
  bots: {
    easy: { help: t("triad.bot.easy") },
    medium: { help: t("triad.bot.medium") },
    hard: { help: t("triad.bot.hard") },
    impossible: { help: t("triad.bot.impossible") },
  },
  pages: {
    rivals: { title: t("triad.ladder.title"), glyph: "trophy", load: () => import("./ladder") },
    cards: { title: t("triad.cards.title"), glyph: "cards", load: () => import("./catalogue") },
  },
  analysis: { help: t("triad.editor.text"), Editor: lazy(() => import("./editor")) },
});
