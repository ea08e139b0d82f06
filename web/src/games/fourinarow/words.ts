import type { Mark } from "../../board/contract";

export const words = {
  board: "Board, seven columns of six",
  column: (move: string) => `column ${move}`,
  columnLabel: (move: string, stack: readonly string[]) =>
    `Column ${move}, ${stack.length === 0 ? "empty" : `from the bottom: ${stack.join(", ")}`}`,
  full: "full",
  last: "last move",
  winning: "winning",
  best: "best",
  row: (row: number) => `row ${row} marked`,
  marks: { best: "best move", played: "move played", key: "marked" } satisfies Record<Mark["kind"], string>,
  isFull: (move: string) => `Column ${move} is full.`,
  fullSign: "Full",

  dropped: (name: string, column: number, row: number) => `${name} played column ${column}, row ${row}.`,
  blocked: "That blocked three in a row.",
  won: (name: string) => `${name} made four in a row.`,
  drawn: "The board is full.",

  howToPlay: [
    "Take turns to drop a disc into a column. It falls as far as it can.",
    "The first to have four in a row wins: across, up or on a slant.",
    "If the board fills up first, it is a draw.",
  ],
  tip: "The middle column is in the most lines. Before you drop a disc, look at what could land on top of it.",
  keys: "On a keyboard, choose with the arrows and drop with Enter, or press 1 to 7.",

  notation: "Type or paste the columns played, 1 to 7 from the left, such as 4453.",

  bots: {
    easy: { help: "Plays anywhere." },
    beginner: { help: "Sometimes spots three in a stack." },
    learner: { help: "Sees stacks and rows, but often misses a slant." },
    casual: { help: "Sees most lines, and plans nothing." },
    medium: { help: "Takes every win, blocks every three, and builds its own." },
    keen: { help: "Sees a double threat coming." },
    sharp: { help: "Thinks three moves ahead." },
    strong: { help: "Thinks four moves ahead, and sets traps." },
    hard: { help: "A match for a club player." },
    impossible: { help: "Perfect. If it starts, it wins." },
  },
};
