// What is said under the board at each point of a review, and what can be done from there.
import type { Telling } from "../../board/contract";
import type { GlyphName } from "../../board/kit/glyph";
import { headlineOf, tellingOf } from "../telling";
import { words as shell } from "../words";
import type { Journey, Puzzle } from "./journey";

import {
  betterMoves,
  errorsOf,
  type Frame,
  isError,
  type Judged,
  nameMove,
  retell,
  type Story,
  tally,
  type Verdicts,
} from "./story";
import { words } from "./words";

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
    const names = (phrase: string): string =>
      phrase.replace(/\{(\d+)\}/g, (_, n) => story.telling.name(Number(n)));
    return {
      seat: move.seat,
      title: words.knewTitle(story.telling.name(move.seat)),
      text: move.knew.facts.map(names).join(" "),
      actions: [{ glyph: "check", label: words.done, run: () => journey.peek(false) }, ...reveal(reading)],
    };
  }
  return move ? comment(reading, frame, move) : unjudged(reading, frame);
}

function summary(reading: Reading): Caption {
  const { record, seats, you, options, telling } = reading.story;
  const { winners = [], resigned = [], abandoned } = record.result ?? {};
  const addressing = tellingOf(telling.view, options, record.players, you);
  const quit = resigned.length > 0 ? [words.resigned(shell.list(resigned.map(addressing.name)))] : [];
  return {
    seat: winners.length === 1 ? winners[0] : undefined,
    title: abandoned ? shell.result.stopped : headlineOf(winners, seats.length, addressing),
    text: [...quit, ...findings(reading.verdicts, addressing)].join(" "),
    actions: waysIn(reading),
  };
}

function findings(verdicts: Verdicts, { you, name }: Telling<unknown>): string[] {
  const { decider = 0, moves, complete, judged, total, trouble } = verdicts;
  if (total === 0) return [words.unplayed];
  if (!complete) return [trouble ?? words.judging(judged, total)];
  if (!moves.some(isError)) return [words.flawless];

  const own = you === null ? [] : [words.yours(tally(verdicts, you))];
  const move = moves[decider];
  if (!move) return own.length > 0 ? own : [words.undecided];
  const settled = move.exact && move.verdict === "blunder";
  return [(settled ? words.decided : words.costliest)(decider, name(move.seat)), ...own];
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
      label: isOwn(first) ? words.myMistakes : words.mistakes,
      run: () => journey.open(first),
    });
  }
  if (decider === undefined) {
    return total === 0
      ? []
      : [{ glyph: "play", label: words.stepThrough, primary: true, run: () => journey.step(1) }, ...errors];
  }
  const again: Action = { glyph: "restart", label: words.tryAgain, run: () => journey.open(decider, {}) };
  return [
    { glyph: "flag", label: words.decider, primary: true, run: () => journey.open(decider) },
    ...(first !== undefined && isOwn(first) && !isOwn(decider) ? errors : [again]),
  ];
}

/** The deal, a time-out, or a move that the judge has yet to reach. */
function unjudged(reading: Reading, frame: Frame): Caption {
  const { story, verdicts, journey } = reading;
  const actions = nextError(reading);
  if (journey.at === 0) {
    return { title: words.deal, text: words.dealDetail, actions: [...reveal(reading), ...actions] };
  }
  if (!frame.move || verdicts.complete) return { title: words.timeout, text: retell(story, frame), actions };
  return {
    seat: frame.seat,
    title: words.move(journey.at, journey.end - 1),
    text: `${retell(story, frame)} ${verdicts.trouble ?? words.unjudged}`,
    actions,
  };
}

function comment(reading: Reading, frame: Frame, move: Judged): Caption {
  const { story, verdicts, journey } = reading;
  const { at } = journey;
  const erred = isError(move);
  const again: Action = {
    glyph: "restart",
    label: words.tryAgain,
    primary: true,
    run: () => journey.open(at, {}),
  };
  const knew: Action = { glyph: "hint", label: words.knew, run: () => journey.peek(true) };
  const name = (text: string): string => nameMove(story, at, text);
  return {
    seat: move.seat,
    title: at === verdicts.decider ? words.decider : words.verdicts[move.verdict],
    verdict: move.verdict,
    note: name(move.move),
    estimate: !move.exact,
    text: move.why || retell(story, frame),
    better: erred ? words.better(betterMoves(story, at, move).map(name)) : undefined,
    actions: [...(move.knew ? [knew] : erred ? [again] : playFrom(reading, move)), ...nextError(reading)],
  };
}

function puzzle(reading: Reading, played: Judged, { move, answer }: Puzzle): Caption {
  const { story, journey } = reading;
  const { at } = journey;
  const { seat } = played;
  const show: Action = { glyph: "hint", label: words.showMe, run: () => journey.open(at) };
  if (!move || !answer) {
    const text = words.findDetail(story.telling.name(seat), nameMove(story, at, played.move));
    return { seat, title: move ? words.thinking : words.find, text, actions: [show] };
  }
  const { verdict, why, exact } = answer.move;
  const name = nameMove(story, at, move);
  const caption = { seat, verdict, title: words.tried[verdict], note: name, estimate: !exact };
  if (isError(answer.move)) {
    const again: Action = {
      glyph: "undo",
      label: words.another,
      primary: true,
      run: () => journey.open(at, {}),
    };
    // The judge's sentence could give the answer away.
    const text =
      move === played.move ? words.same : words.alsoWrong[verdict === "blunder" ? "blunder" : "mistake"];
    return { ...caption, text, actions: [again, show] };
  }
  const on: Action = {
    glyph: "play",
    label: words.playOn,
    primary: true,
    run: () => journey.playOn(at, move),
  };
  return {
    ...caption,
    text: why || (verdict === "best" ? words.found : words.sound),
    actions: [on, ...(verdict === "best" ? nextError(reading, {}) : [show])],
  };
}

/** Plays on from after a move: in the mover's seat if that was this screen's, and otherwise in the next one's. */
function playFrom({ story, verdicts, journey: { at, playOn } }: Reading, { seat, move }: Judged): Action[] {
  const run = (): void => (story.you.includes(seat) ? playOn(at, move) : playOn(at + 1));
  return verdicts.moves[at + 1] ? [{ glyph: "play", label: words.playFrom, run }] : [];
}

function reveal({ story, journey: { revealed, reveal } }: Reading): Action[] {
  const label = revealed ? words.conceal : words.reveal;
  return story.secret ? [{ glyph: "eye", label, run: () => reveal(!revealed) }] : [];
}

/** Leads to the next error, as a puzzle if one is given, or else back to the summary. */
function nextError({ story, verdicts, journey }: Reading, puzzle?: Puzzle): Action[] {
  const { at, end } = journey;
  const next = errorsOf(story, verdicts).find((frame) => frame > at);
  if (next !== undefined)
    return [{ glyph: "next", label: words.nextMistake, run: () => journey.open(next, puzzle) }];
  return [{ glyph: "flag", label: words.summary, run: () => journey.open(end) }];
}
