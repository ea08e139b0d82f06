import { defineGame, type Options } from "../../board/contract";
import { Steps } from "../../board/kit";
import { lookup, t } from "../../language";
import { Board } from "./board";
import { Piece } from "./stone";
import type { Event, View } from "./view";
import { describe, describeMove, prompt } from "./words";

function HowToPlay({ options: { five, opening } }: { options: Options }) {
  const steps = [t("gomoku.howTurns"), five === "exactly" ? t("gomoku.howWinExactly") : t("gomoku.howWin")];
  if (opening === "pro") steps.push(t("gomoku.howPro"));
  if (opening === "swap2") steps.push(t("gomoku.howSwap"));
  return <Steps steps={steps} notes={[t("gomoku.tip"), t("gomoku.keys")]} />;
}

const levels = "easy beginner learner casual medium keen sharp strong hard impossible".split(" ");

export default defineGame<View, Event>({
  Board,
  Piece,
  HowToPlay,
  describe,
  describeMove,
  prompt,
  rule: ({ exactly }) => (exactly ? t("gomoku.fiveHelp") : null),
  duration: ({ type }) => ({ stone: 380, choose: 1800, add: 1800, win: 900, draw: 550 })[type],
  advance: (_, { type }, after) => (type === "stone" ? { ...after, won: undefined } : after),
  options: {
    opening: {
      label: t("gomoku.opening"),
      help: t("gomoku.openingHelp"),
      values: { free: t("gomoku.free"), pro: t("gomoku.tile.pro"), swap2: t("gomoku.tile.swap2") },
    },
    five: {
      label: t("gomoku.five"),
      help: t("gomoku.fiveHelp"),
      values: { "or-more": t("gomoku.orMore"), exactly: t("gomoku.tile.exactly") },
    },
  },
  bots: Object.fromEntries(levels.map((level) => [level, { help: lookup(`gomoku.bot.${level}`) }])),
  analysis: { help: t("gomoku.notation"), sides: [t("gomoku.black"), t("gomoku.white")] },
});
