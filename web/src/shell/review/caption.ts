// What is said under the board at each point of a review, and what can be done from there.
import type { Telling } from "../../board/contract";
import type { GlyphName } from "../../board/kit/glyph";
import { list, say, sentences, t } from "../../language";
import { headlineOf, tellingOf } from "../telling";
import type { Journey, Puzzle } from "./journey";
import {
  betterMoves,
  countErrors,
  errorsOf,
  type Frame,
  isError,
  type Judged,
  nameMove,
  retell,
  type Story,
  type Verdicts,
} from "./story";

export interface Action {
  glyph: GlyphName;
  label: string;
  primary?: boolean;
  run(): void;
}

export interface Caption {
  seat?: number | undefined;
  title: string;
  /** Gives the title its colour and its sign. */
  verdict?: Judged["verdict"] | undefined;
  /** A few words beside the title. */
  note?: string;
  estimate?: boolean;
  text: string;
  better?: string;
  actions: readonly Action[];
}

/** A review, with the reader's place in it. */
export interface Reading {
  story: Story;
  verdicts: Verdicts;
  journey: Journey;
}

export function captionOf(reading: Reading): Caption {
  const { story, verdicts, journey } = reading;
  const frame = story.frames.own[journey.at];
  const move = verdicts.moves[journey.at];
  if (!frame) return summary(reading);
  if (move && journey.puzzle) return puzzle(reading, move, journey.puzzle);
  if (move && journey.peeking && move.knew) {
    return {
      seat: move.seat,
      title: t("review.knewTitle", { who: story.telling.who(move.seat) }),
      text: sentences(...move.knew.messages.map((fact) => say(fact, story.telling))),
      actions: [
        { glyph: "check", label: t("review.done"), run: () => journey.peek(false) },
        ...reveal(reading),
      ],
    };
  }
  return move ? comment(reading, frame, move) : unjudged(reading, frame);
}

function summary(reading: Reading): Caption {
  const { record, seats, you, options, telling } = reading.story;
  const { winners = [], resigned = [], abandoned } = record.result ?? {};
  const addressing = tellingOf(telling.view, options, record.players, you);
  const quit = resigned.map((seat) => t("review.resigned", { who: addressing.who(seat) }));
  return {
    seat: winners.length === 1 ? winners[0] : undefined,
    title: abandoned ? t("review.stopped") : headlineOf(winners, seats.length, addressing),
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
  const { decider, moves, total } = verdicts;
  const [first] = errorsOf(story, verdicts);
  const isOwn = (frame: number): boolean => story.you.includes(moves[frame]?.seat ?? -1);
  const errors: Action[] = [];
  if (first !== undefined) {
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
    ...(first !== undefined && isOwn(first) && !isOwn(decider) ? errors : [again]),
  ];
}

/** The deal, a time-out, or a move that the judge has yet to reach. */
function unjudged(reading: Reading, frame: Frame): Caption {
  const { story, verdicts, journey } = reading;
  const actions = nextError(reading);
  if (journey.at === 0) {
    return {
      title: t("review.deal"),
      text: t("review.dealDetail"),
      actions: [...reveal(reading), ...actions],
    };
  }
  if (!frame.move || verdicts.complete)
    return { title: t("review.timeout"), text: retell(story, frame), actions };
  return {
    seat: frame.seat,
    title: t("review.move", { number: journey.at, total: journey.end - 1 }),
    text: sentences(retell(story, frame), verdicts.trouble ?? t("review.unjudged")),
    actions,
  };
}

function comment(reading: Reading, frame: Frame, move: Judged): Caption {
  const { story, verdicts, journey } = reading;
  const { at } = journey;
  const erred = isError(move);
  const again: Action = {
    glyph: "restart",
    label: t("review.tryAgain"),
    primary: true,
    run: () => journey.open(at, {}),
  };
  const knew: Action = { glyph: "hint", label: t("review.knew"), run: () => journey.peek(true) };
  const name = (text: string): string => nameMove(story, at, text);
  return {
    seat: move.seat,
    title: at === verdicts.decider ? t("review.decider") : t(`review.verdict.${move.verdict}`),
    verdict: move.verdict,
    note: name(move.move),
    estimate: !move.exact,
    text: say(move.message, story.telling, move.why) || retell(story, frame),
    better: erred
      ? t("review.better", { moves: list(betterMoves(story, at, move).map(name), "or") })
      : undefined,
    actions: [...(move.knew ? [knew] : erred ? [again] : playFrom(reading, move)), ...nextError(reading)],
  };
}

function puzzle(reading: Reading, played: Judged, { move, answer }: Puzzle): Caption {
  const { story, journey } = reading;
  const { at } = journey;
  const { seat } = played;
  const show: Action = { glyph: "hint", label: t("review.showMe"), run: () => journey.open(at) };
  if (!move || !answer) {
    const text = t("review.findDetail", {
      who: story.telling.who(seat),
      move: nameMove(story, at, played.move),
    });
    return { seat, title: move ? t("review.thinking") : t("review.find"), text, actions: [show] };
  }
  const { verdict, message, why, exact } = answer.move;
  const name = nameMove(story, at, move);
  const caption = { seat, verdict, title: t("review.tried", { verdict }), note: name, estimate: !exact };
  if (isError(answer.move)) {
    const again: Action = {
      glyph: "undo",
      label: t("review.another"),
      primary: true,
      run: () => journey.open(at, {}),
    };
    // The judge's sentence could give the answer away.
    const text = move === played.move ? t("review.same") : t("review.alsoWrong", { verdict });
    return { ...caption, text, actions: [again, show] };
  }
  const on: Action = {
    glyph: "play",
    label: t("review.playOn"),
    primary: true,
    run: () => journey.playOn(at, move),
  };
  return {
    ...caption,
    text: say(message, story.telling, why) || (verdict === "best" ? t("review.found") : t("review.sound")),
    actions: [on, ...(verdict === "best" ? nextError(reading, {}) : [show])],
  };
}

/** Plays on from after a move: in the mover's seat if that was this screen's, and otherwise in the next one's. */
function playFrom({ story, verdicts, journey: { at, playOn } }: Reading, { seat, move }: Judged): Action[] {
  const run = (): void => (story.you.includes(seat) ? playOn(at, move) : playOn(at + 1));
  return verdicts.moves[at + 1] ? [{ glyph: "play", label: t("review.playFrom"), run }] : [];
}

function reveal({ story, journey: { revealed, reveal } }: Reading): Action[] {
  const label = revealed ? t("review.conceal") : t("review.reveal");
  return story.secret ? [{ glyph: "eye", label, run: () => reveal(!revealed) }] : [];
}

/** Leads to the next error, as a puzzle if one is given, or else back to the summary. */
function nextError({ story, verdicts, journey }: Reading, puzzle?: Puzzle): Action[] {
  const { at, end } = journey;
  const next = errorsOf(story, verdicts).find((frame) => frame > at);
  if (next !== undefined)
    return [{ glyph: "next", label: t("review.nextMistake"), run: () => journey.open(next, puzzle) }];
  return [{ glyph: "flag", label: t("review.summary"), run: () => journey.open(end) }];
}
