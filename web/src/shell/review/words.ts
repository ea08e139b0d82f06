// Everything that the review page says.
import { count } from "../../board/kit/grammar";

export const words = {
  title: "Review",
  tab: (game: string) => `${game} review`,
  subtitle: (game: string, round: number) => `${game} · round ${round}`,
  share: "Share this review",
  shareHelp: "Anyone with this link can see the round, open at this move.",
  moves: "Moves",
  analyse: "Analyse this position",
  reveal: "Show every card",
  previous: "Previous move",
  next: "Next move",
  graph: "Who was winning, move by move",

  verdicts: { best: "Best move", good: "Good move", mistake: "Mistake", blunder: "Blunder" },
  /** The signs that chess players write. */
  signs: { best: "", good: "", mistake: "?", blunder: "??" },
  estimate: "estimate",
  estimateHelp: "The computer’s best guess, from what this player could know.",
  decider: "Deciding move",
  deal: "The start",
  dealDetail: "Step through the round with the arrows, or drag along the graph.",
  summary: "Summary",
  timeout: "Time ran out",
  move: (n: number, total: number) => `Move ${n} of ${total}`,
  better: (moves: readonly string[]) => `Better: ${moves.join(" or ")}.`,
  ahead: (name: string) => `${name} ahead`,
  level: "level",
  errors(mistakes: number, blunders: number): string {
    if (blunders === 0) return mistakes > 0 ? count(mistakes, "mistake") : "No mistakes";
    return mistakes > 0 ? count(blunders + mistakes, "error") : count(blunders, "blunder");
  },

  judging: (done: number, total: number) => `Looking at every move: ${done} of ${total}…`,
  unjudged: "Still looking at this move…",
  resigned: (names: string) => `${names} resigned.`,
  decided: (move: number, name: string) => `Move ${move} decided it. ${name} had a better one.`,
  costliest: (move: number, name: string) => `Move ${move} probably mattered most. ${name} had a better one.`,
  yours: (errors: string) => `In all, you made ${errors.toLowerCase()}.`,
  flawless: "Not one move was a mistake.",
  undecided: "No one move decided it.",
  unplayed: "No moves were played.",

  conceal: "Hide the cards",
  showMe: "Show me",
  stepThrough: "Step through",
  tryAgain: "Try again",
  mistakes: "Mistakes",
  myMistakes: "My mistakes",
  nextMistake: "Next mistake",
  playFrom: "Play from here",
  playOn: "Play on",
  knew: "What it knew",
  knewTitle: (name: string) => `What ${name} knew`,
  done: "Done",

  find: "Find a better move",
  findDetail: (name: string, move: string) => `${name} played ${move}. Make your move on the board.`,
  thinking: "Let’s see…",
  same: "That is the move that was played.",
  tried: { best: "That’s it!", good: "That works too!", mistake: "Not that one", blunder: "Not that one" },
  alsoWrong: { mistake: "That would have been a mistake too.", blunder: "That would have been a blunder." },
  found: "You found the best move.",
  sound: "That is better than the move played, though not the very best.",
  another: "Try another",
};
