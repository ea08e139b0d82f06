import { defineGame } from "../../board/contract";
import { Steps } from "../../board/kit";
import { t } from "../../language";
import { Board } from "./board";
import { Piece, TokenChoice } from "./tokens";
import type { Event, View } from "./view";

export default defineGame<View, Event>({
  Board,
  Piece,
  rule: ({ width, height, line }) => (width * height > 9 ? t("tictactoe.rule", { line }) : null),
  HowToPlay: ({ options }) => (
    <Steps
      steps={[
        t("tictactoe.howTurns"),
        t("tictactoe.howWin", { line: Number(options.line ?? 3) }),
        t("tictactoe.howDraw"),
      ]}
      notes={[t("tictactoe.tip"), t("tictactoe.keys")]}
    />
  ),
  describe({ type, seat, cell = "", lines }, { who }) {
    if (type === "mark") return t("tictactoe.marked", { who: who(seat), cell });
    if (type === "draw") return t("tictactoe.full");
    return t("tictactoe.won", { who: who(seat), from: lines?.[0]?.[0] ?? "", to: lines?.[0]?.at(-1) ?? "" });
  },
  describeMove: (move) => move,
  duration: ({ type }) => ({ mark: 420, win: 750, draw: 550 })[type],
  advance: (_, { type }, after) => (type === "mark" ? { ...after, won: undefined } : after),
  options: {
    width: { label: t("tictactoe.width") },
    height: { label: t("tictactoe.height") },
    line: { label: t("tictactoe.lineShort") },
  },
  presets: [
    {
      label: t("tictactoe.classic"),
      help: t("tictactoe.classicHelp"),
      options: { width: 3, height: 3, line: 3 },
    },
    { label: "4×4", help: t("tictactoe.fourHelp"), options: { width: 4, height: 4, line: 4 } },
    { label: "6×5", help: t("tictactoe.fourHelp"), options: { width: 6, height: 5, line: 4 } },
    { label: "15×15", help: t("tictactoe.fiveHelp"), options: { width: 15, height: 15, line: 5 } },
  ],
  bots: {
    easy: { help: t("tictactoe.botEasy") },
    medium: { help: t("tictactoe.botMedium") },
    hard: { help: t("tictactoe.botHard") },
    impossible: { help: t("tictactoe.botImpossible") },
  },
  Settings: TokenChoice,
  analysis: { help: t("tictactoe.notation") },
});
