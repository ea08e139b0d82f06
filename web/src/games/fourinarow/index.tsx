import { defineGame } from "../../board/contract";
import { Steps } from "../../board/kit";
import { Board } from "./board";
import { Creature } from "./creature";
import { dropTime } from "./disc";
import type { Event, View } from "./view";
import { words } from "./words";

export default defineGame<View, Event>({
  Board,
  Piece: Creature,
  HowToPlay: () => <Steps steps={words.howToPlay} notes={[words.tip, words.keys]} />,
  describe({ type, seat, column, row }, { name }) {
    if (type === "drop") return words.dropped(name(seat), column, row);
    return { block: words.blocked, win: words.won(name(seat)), draw: words.drawn }[type];
  },
  describeMove: words.column,
  duration: ({ type, row }) => ({ drop: dropTime(row - 1), block: 550, win: 1000, draw: 300 })[type],
  advance: (_, { type }, after) => (type === "drop" ? { ...after, won: undefined } : after),
  bots: words.bots,
  analysis: { help: words.notation },
});
