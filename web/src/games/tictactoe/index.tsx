import { defineGame } from "../../board/contract";
import { Steps } from "../../board/kit";
import { Board } from "./board";
import { Piece, TokenChoice } from "./tokens";
import type { Event, View } from "./view";
import { lineLength, words } from "./words";

export default defineGame<View, Event>({
  Board,
  Piece,
  HowToPlay: ({ options }) => (
    <Steps steps={words.howToPlay(lineLength(options.line))} notes={[words.tip, words.keys]} />
  ),
  describe({ type, seat, cell = "", lines }, { name }) {
    if (type === "mark") return words.marked(name(seat), cell);
    return type === "win" ? words.won(name(seat), lines?.[0] ?? []) : words.full;
  },
  describeMove: (move) => move,
  duration: ({ type }) => ({ mark: 420, win: 750, draw: 550 })[type],
  advance: (_, { type }, after) => (type === "mark" ? { ...after, won: undefined } : after),
  options: words.options,
  presets: words.presets,
  bots: words.bots,
  Settings: TokenChoice,
  analysis: { help: words.notation },
});
