// What is said under a puzzle's board.
import type { AnyGame, Telling } from "../../board/contract";
import { list, say, sentences, t } from "../../language";
import type { Progress, Task } from "./attempt";

export interface Comment {
  tone?: "good" | "bad";
  title: string;
  text: string;
}

/** Returns the puzzle's idea as a heading and a sentence, which is also its hint. */
export function ideaOf({ idea }: Task): string {
  return t("puzzles.idea", { name: say(idea.name), meaning: say(idea.meaning) });
}

export function commentOf(
  game: AnyGame,
  task: Task,
  progress: Progress,
  hinted: boolean,
  telling: Telling<unknown>,
): Comment {
  const { phase, answer, solution, made, missed } = progress;
  const why = say(answer?.message, telling, answer?.why);
  const name = (move: string, view: unknown): string => game.describeMove(move, { ...telling, view });
  const comesBack = task.made && missed && !task.solved ? t("puzzles.comesBack") : null;
  if (phase === "wrong") return { tone: "bad", title: t("puzzles.wrong"), text: why };
  if (phase === "solved")
    return { tone: "good", title: t("puzzles.solved"), text: sentences(why, comesBack ?? ideaOf(task)) };
  if (solution) {
    const views = [task.frame, ...solution.frames].map(({ view }) => view);
    const moves = list(
      solution.moves.map((move, i) => name(move, views[i])),
      "unit",
    );
    return {
      title: t("puzzles.solution"),
      text: sentences(ideaOf(task), t("puzzles.solutionMoves", { moves }), comesBack),
    };
  }
  const hint = hinted ? ideaOf(task) : null;
  const rest = made > 0 && task.within ? t("puzzles.movesLeft", { moves: task.within - made }) : null;
  if (answer?.reply) {
    const move = name(answer.reply, answer.frames[0]?.view);
    return {
      tone: "good",
      title: t("puzzles.right"),
      text: sentences(t("puzzles.goOn", { move }), rest, hint),
    };
  }
  const origin = task.solved ? t("puzzles.solvedBefore") : task.made ? t("puzzles.ownDetail") : null;
  return {
    title: t("puzzles.yourMove"),
    text: sentences(
      rest ?? say(task.message, telling, task.task),
      game.rule?.(task.frame.view),
      hint ?? origin,
    ),
  };
}
