import type { Mark, Options } from "../../board/contract";

const inWords = ["three", "four", "five"];

/** The length of a winning line, as a word. */
export const lineLength = (line: Options[string] | undefined): string => inWords[Number(line) - 3] ?? "three";

export const words = {
  board: (width: number, height: number, line: number) =>
    `Board, ${width} by ${height}, ${lineLength(line)} in a row wins`,
  free: "free",
  taken: (name: string, token: string) => `${token} of ${name}`,
  last: "last move",
  winning: "in the winning line",
  best: "best",
  marks: { best: "best move", played: "move played", key: "marked" } satisfies Record<Mark["kind"], string>,
  isTaken: (cell: string) => `${cell} is taken.`,
  signs: "+3 wins in 3, −2 loses in 2",
  tapAgain: (cell: string) => `Tap again to play ${cell}`,

  marked: (name: string, cell: string) => `${name} marked ${cell}.`,
  won: (name: string, line: readonly string[]) => `${name} made a line from ${line[0]} to ${line.at(-1)}.`,
  full: "The board is full.",

  yourToken: "Your token",
  otherToken: "The other token",
  tokens: {
    cross: "Cross",
    ring: "Ring",
    star: "Star",
    heart: "Heart",
    moon: "Moon",
    fish: "Fish",
  },

  howToPlay: (line: string) => [
    "Take turns to mark a free cell.",
    `The first to have ${line} marks in a row wins: across, down or on a slant.`,
    "If the board fills up first, it is a draw.",
  ],
  tip: "Look for a move that makes two threats at once. Only one of them can be blocked.",
  keys: "On a keyboard, move with the arrows and mark with Enter.",

  notation: "Type or paste the rows from the top, such as x.o/.x./... or the moves, such as b2 a1.",

  options: { width: { label: "Width" }, height: { label: "Height" }, line: { label: "In a row to win" } },
  presets: [
    { label: "Classic", help: "3×3, three in a row", options: { width: 3, height: 3, line: 3 } },
    { label: "4×4", help: "Four in a row", options: { width: 4, height: 4, line: 4 } },
    { label: "6×5", help: "Four in a row", options: { width: 6, height: 5, line: 4 } },
    { label: "Gomoku", help: "15×15, five in a row", options: { width: 15, height: 15, line: 5 } },
  ],
  bots: {
    easy: { help: "Plays anywhere." },
    medium: { help: "Pays attention half of the time." },
    hard: { help: "Never misses a line, but can be tricked." },
    impossible: {
      help: "Perfect on boards of up to 16 cells. On larger ones it is strong, but not perfect.",
    },
  },
};
