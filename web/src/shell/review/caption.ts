// What is said under the board at each point of a review, and what can be done from there.
import type { GlyphName } from "../../board/kit/glyph";
import { list, say, sentences, t } from "../../language";
import type { Journey, Puzzle } from "./journey";
import { type Line, lineOf, startsAfter } from "./line";
import {
  betterMoves,
  errorsOf,
  type Frame,
  type Grade,
  gradeOf,
  isError,
  type Judged,
  nameMove,
  retell,
  type Story,
  type Verdicts,
} from "./story";
import { summary } from "./summary";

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
  grade?: Grade | undefined;
  /** Words on the box's edge, such as the verdict when an idea has the title. */
  tags?: readonly string[];
  /** A few words beside the title. */
  note?: string;
  estimate?: boolean;
  text: string;
  better?: string;
  /** What a screen reader hears in place of all that. */
  heard?: string;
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
  const line = lineOf(story, journey, move);
  if (move && line && journey.shown !== null)
    return showing(reading, journey.puzzle?.answer?.move ?? move, line);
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
  return move && !move.formality ? comment(reading, frame, move) : unjudged(reading, frame);
}

/** The deal, a time-out, a move that was no choice, or one that the judge has yet to reach. */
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
  const formality = verdicts.moves[journey.at]?.formality;
  if (!formality && (!frame.move || verdicts.complete))
    return { title: t("review.timeout"), text: retell(story, frame), actions };
  return {
    seat: frame.seat,
    title: t("review.move", { number: journey.at, total: journey.end - 1 }),
    text: sentences(retell(story, frame), formality ? null : (verdicts.trouble ?? t("review.unjudged"))),
    actions,
  };
}

function comment(reading: Reading, frame: Frame, move: Judged): Caption {
  const { story, verdicts, journey } = reading;
  const { at } = journey;
  const { decider, lesson } = verdicts;
  const grade = gradeOf(move) ?? move.verdict;
  const verdict = t(`review.verdict.${grade}`);
  const idea = move.ideaName && say(move.ideaName);
  const name = (text: string): string => nameMove(story, at, text);
  const caption = {
    seat: move.seat,
    grade,
    note: name(move.move),
    estimate: !move.exact,
    text: say(move.message, story.telling, move.why) || retell(story, frame),
  };
  const knew: Action = { glyph: "hint", label: t("review.knew"), run: () => journey.peek(true) };
  if (!isError(move)) {
    const actions = [
      ...showMe(reading, move),
      ...(move.knew ? [knew] : playFrom(reading, move)),
      ...nextError(reading),
    ];
    return { ...caption, title: verdict, tags: idea ? [idea] : [], actions };
  }

  const [title = verdict, ...tags] = [idea, at === decider && t("review.decider"), verdict].filter(
    (words) => typeof words === "string",
  );
  const again: Action = {
    glyph: "restart",
    label: t("review.tryAgain"),
    primary: !move.line,
    run: () => journey.open(at, {}),
  };
  const onwards: Action[] =
    at === lesson && decider !== undefined && decider !== at
      ? [{ glyph: "flag", label: t("review.decider"), run: () => journey.open(decider) }]
      : nextError(reading);
  return {
    ...caption,
    title,
    tags: at === lesson ? [t("review.lesson"), ...tags.slice(0, 1)] : tags,
    better: t("review.better", { moves: list(betterMoves(story, at, move).map(name), "or") }),
    actions: [...showMe(reading, move, true), move.knew ? knew : again, ...onwards],
  };
}

function showMe({ journey }: Reading, move: Judged, primary = false): Action[] {
  // A line of just the move itself would show nothing new.
  const news = move.line && (startsAfter(move) || move.line.moves.join() !== move.move);
  return news ? [{ glyph: "play", label: t("review.showMe"), primary, run: () => journey.show(0) }] : [];
}

/** While a line is acted out, the comment gives the idea behind it. */
function showing({ story, journey }: Reading, move: Judged, { moves, frames }: Line): Caption {
  const { game, telling } = story;
  const title = move.ideaName ? say(move.ideaName) : t("review.lineTitle");
  const text = say(move.ideaMeaning ?? move.message, telling, move.why);
  const steps = moves.map((each, i) =>
    t("review.lineMove", {
      number: i + 1,
      who: telling.who(frames[i + 1]?.seat ?? move.seat),
      move: game.describeMove(each, { ...telling, view: frames[i]?.view }),
    }),
  );
  const step = journey.shown ?? 0;
  return {
    seat: frames[1]?.seat,
    title,
    note: t("review.lineStep", { step, total: moves.length }),
    text,
    heard: journey.playing ? sentences(...steps, text) : (steps[step - 1] ?? title),
    actions: [
      { glyph: "check", label: t("review.done"), primary: true, run: () => journey.show(null) },
      { glyph: "restart", label: t("review.again"), run: () => journey.show(0) },
    ],
  };
}

function puzzle(reading: Reading, played: Judged, { move, answer }: Puzzle): Caption {
  const { story, journey } = reading;
  const { at } = journey;
  const { seat } = played;
  const tell: Action = { glyph: "hint", label: t("review.showAnswer"), run: () => journey.open(at) };
  if (!move || !answer) {
    const text = t("review.findDetail", {
      who: story.telling.who(seat),
      move: nameMove(story, at, played.move),
    });
    return { seat, title: move ? t("review.thinking") : t("review.find"), text, actions: [tell] };
  }
  const tried = answer.move;
  const { verdict } = tried;
  const why = say(tried.message, story.telling, tried.why);
  const caption = {
    seat,
    grade: gradeOf(tried),
    title: t("review.tried", { verdict }),
    note: nameMove(story, at, move),
    estimate: !tried.exact,
  };
  if (isError(tried)) {
    const again: Action = {
      glyph: "undo",
      label: t("review.another"),
      primary: true,
      run: () => journey.open(at, {}),
    };
    // What a move allows can be told. Any other sentence of the judge's could give the answer away.
    const wrong = move === played.move ? t("review.same") : t("review.alsoWrong", { verdict });
    if (!startsAfter(tried)) return { ...caption, text: wrong, actions: [again, tell] };
    return { ...caption, text: why, actions: [again, ...showMe(reading, tried), tell] };
  }
  const on: Action = {
    glyph: "play",
    label: t("review.playOn"),
    primary: true,
    run: () => journey.playOn(at, move),
  };
  if (verdict !== "best") return { ...caption, text: why || t("review.sound"), actions: [on, tell] };
  return {
    ...caption,
    tags: tried.ideaName ? [say(tried.ideaName)] : [],
    text: sentences(t("review.solved"), why || t("review.found")),
    actions: [on, ...showMe(reading, tried), ...nextError(reading, {})],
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
