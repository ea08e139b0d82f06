import { defineGame } from "../../board/contract";
import { Steps } from "../../board/kit";
import { t } from "../../language";
import { Board } from "./board";
import { Creature } from "./creature";
import { dropTime } from "./disc";
import type { Event, View } from "./view";

const levels = [
  "easy",
  "beginner",
  "learner",
  "casual",
  "medium",
  "keen",
  "sharp",
  "strong",
  "hard",
  "impossible",
] as const;

function HowToPlay() {
  return (
    <Steps
      steps={[t("fourinarow.howToDrop"), t("fourinarow.howToWin"), t("fourinarow.howToDraw")]}
      notes={[t("fourinarow.tip"), t("fourinarow.keys")]}
    />
  );
}

export default defineGame<View, Event>({
  Board,
  Piece: Creature,
  HowToPlay,
  describe({ type, seat, column, row }, { who }) {
    if (type === "drop") return t("fourinarow.dropped", { who: who(seat), column, row });
    if (type === "win") return t("fourinarow.won", { who: who(seat) });
    return type === "block" ? t("fourinarow.blocked") : t("fourinarow.drawn");
  },
  describeMove: (column) => t("fourinarow.column", { column }),
  duration: ({ type, row }) => ({ drop: dropTime(row - 1), block: 550, win: 1000, draw: 300 })[type],
  advance: (_, { type }, after) => (type === "drop" ? { ...after, won: undefined } : after),
  bots: Object.fromEntries(levels.map((level) => [level, { help: t(`fourinarow.bot.${level}`) }])),
  analysis: { help: t("fourinarow.notation") },
});
