// The caption at the end of a review: how the round went, and the ways into it.
import type { Telling } from "../../board/contract";
import { sentences, t } from "../../language";
import { headlineOf, tellingOf } from "../telling";
import type { Action, Caption, Reading } from "./caption";
import { countErrors, errorsOf, isError, type Verdicts } from "./story";

export function summary(reading: Reading): Caption {
  const { record, seats, you, options, telling, inTournament } = reading.story;
  const { winners = [], resigned = [], abandoned } = record.result ?? {};
  const addressing = tellingOf(telling.view, options, record.players, you);
  const quit = resigned.map((seat) => t("review.resigned", { who: addressing.who(seat) }));
  return {
    seat: winners.length === 1 ? winners[0] : undefined,
    title: abandoned ? t("review.stopped") : headlineOf(winners, seats.length, addressing, inTournament),
    text: sentences(...quit, ...findings(reading.verdicts, addressing)),
    actions: waysIn(reading),
  };
}

function findings(verdicts: Verdicts, { you, who }: Telling<unknown>): string[] {
  const { decider = 0, moves, complete, judged, total, trouble } = verdicts;
  if (total === 0) return [t("review.unplayed")];
  if (!complete) return [trouble ?? t("review.judging", { done: judged, total })];
  if (!moves.some(isError)) return [t("review.flawless")];

  const own = you === null ? [] : [ownErrors(verdicts, you)];
  const move = moves[decider];
  if (!move) return own.length > 0 ? own : [t("review.undecided")];
  const settled = move.exact && move.verdict === "blunder";
  return [t(settled ? "review.decided" : "review.costliest", { move: decider, who: who(move.seat) }), ...own];
}

function ownErrors(verdicts: Verdicts, seat: number): string {
  const { mistakes, blunders } = countErrors(verdicts, seat);
  if (blunders === 0) return t("review.yourMistakes", { count: mistakes });
  return t(mistakes > 0 ? "review.yourErrors" : "review.yourBlunders", { count: mistakes + blunders });
}

/** Returns the summary's actions. */
function waysIn(reading: Reading): Action[] {
  const { story, verdicts, journey } = reading;
  const { decider, lesson, moves, total } = verdicts;
  const [first] = errorsOf(story, verdicts);
  const isOwn = (frame: number): boolean => story.you.includes(moves[frame]?.seat ?? -1);
  const errors: Action[] = [];
  if (lesson !== undefined && lesson !== decider) {
    errors.push({ glyph: "hint", label: t("review.lesson"), run: () => journey.open(lesson) });
  }
  if (first !== undefined && first !== lesson && first !== decider) {
    errors.push({
      glyph: "next",
      label: isOwn(first) ? t("review.myMistakes") : t("review.mistakes"),
      run: () => journey.open(first),
    });
  }
  if (decider === undefined) {
    return total === 0
      ? []
      : [
          { glyph: "play", label: t("review.stepThrough"), primary: true, run: () => journey.step(1) },
          ...errors,
        ];
  }
  const again: Action = {
    glyph: "restart",
    label: t("review.tryAgain"),
    run: () => journey.open(decider, {}),
  };
  return [
    { glyph: "flag", label: t("review.decider"), primary: true, run: () => journey.open(decider) },
    ...(errors.length > 0 ? errors : [again]),
  ];
}
