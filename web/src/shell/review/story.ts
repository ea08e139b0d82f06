// A finished round, as the review page needs it.
import { useEffect, useState } from "preact/hooks";
import type { AnyGame, Options, Seat, Telling } from "../../board/contract";
import { reason } from "../../board/pages/toast";
import { prepare, sentences, t } from "../../language";
import { api } from "../../link/api";
import { Refusal } from "../../link/link";
import type { Schemas } from "../../link/types";
import { loadGame } from "../catalog";
import { seatsOf, tellingOf, withStandIns } from "../telling";
import { type Film, filmsOf } from "./frames";
import { reviewReader } from "./pages";

export type Frame = Schemas["Frame"];
export type Judged = Schemas["ReviewMove"];

/** A verdict, with the only good move above the other best ones. */
export type Grade = Judged["verdict"] | "only";

/** Whose eyes a position is seen through: this screen's seat, the seat to move, or eyes that see everything. */
export type Eyes = "own" | "mover" | "all";

export interface Story {
  id: string;
  round: number;
  /** Each of a tournament's boards is a table of its own, so `round` is not the tournament's. */
  inTournament: boolean;
  game: AnyGame;
  record: Schemas["RoundRecord"];
  options: Options;
  seats: readonly Seat[];
  /** The seats that this screen played. */
  you: readonly number[];
  /** Whether the game hid anything from its players. */
  secret: boolean;
  /** Frame 0 is the deal, and frame n the position after move n. */
  frames: Readonly<Record<Eyes, readonly Frame[]>>;
  /** Where those come from. */
  films: readonly Film[];
  /** It names every seat, as the judge's sentences do. */
  telling: Telling<unknown>;
}

/** The API's numbers for eyes that are no one seat's. */
const everything = -2;
const whoeverMoves = -3;

export async function loadStory(id: string, round: number): Promise<Story> {
  const record = await api.record(id, round);
  const film = filmsOf(id, round, record.moves.length);
  const [mover, all, table] = await Promise.all([
    film(whoeverMoves),
    film(everything),
    api.byLink && round === 1 ? api.table(id) : undefined,
  ]);
  const inTournament = Boolean(table?.tournament);
  const { you } = record;
  const people = record.players.flatMap(({ bot }, seat) => (bot ? [] : [seat]));
  const [seat, another] = you.length > 0 ? you : people;
  const game = await loadGame(record.game);
  const options = record.options as Options;
  const secret = game.hides?.(options) ?? false;
  const alone = seat !== undefined && another === undefined;
  const own = !secret ? all : alone ? await film(seat) : mover;
  const seats = seatsOf(record.players, you);
  const telling = tellingOf(all.frames.at(-1)?.view, options, record.players, []);
  const frames = { own: own.frames, mover: mover.frames, all: all.frames };
  const films = [...new Set([own, mover, all])];
  return { id, round, inTournament, game, record, options, seats, you, secret, frames, films, telling };
}

/**
 * Returns the story with the people who had the seats at a frame's move, or their stand-ins. Past the
 * last, they are those who finished.
 */
export function asOf(story: Story, frame: number): Story {
  const { record, frames, options, telling } = story;
  const ply = frames.own[frame]?.ply ?? Number.POSITIVE_INFINITY;
  const stoodIn = record.players.map((player, seat) => {
    if (player.bot || !record.moves[ply]) return false;
    const { bot, kind } = record.moves.findLast((entry, at) => at <= ply && entry.seat === seat) ?? {};
    return Boolean(bot) || kind === "resign" || kind === "lend";
  });
  if (record.holdings.length <= record.players.length && !stoodIn.includes(true)) return story;
  const holders = record.players.map(
    (last, seat) =>
      record.holdings.findLast((held) => held.seat === seat && held.from <= Math.max(ply, 0)) ?? last,
  );
  const then = withStandIns(tellingOf(telling.view, options, holders, []), (seat) => Boolean(stoodIn[seat]));
  const seats = seatsOf(holders, story.you).map((seat, i) =>
    stoodIn[i] ? { ...seat, name: then.who(i).name, avatar: "robot" } : seat,
  );
  return { ...story, seats, telling: then };
}

/** The judge's opinions so far. */
export interface Verdicts {
  /** By frame. The deal, a time-out and a move not yet judged have none. */
  moves: readonly (Judged | undefined)[];
  judged: number;
  total: number;
  complete: boolean;
  /** The frame of the move that decided the round, if one did. */
  decider?: number;
  /** The frame of the error that this screen can learn most from, if there is one. */
  lesson?: number;
  /** Why the judge cannot be reached just now. */
  trouble?: string;
}

/** Milliseconds between two requests for the review, and after one that failed. */
const pollMs = 300;
const retryMs = 3000;

/** Follows the review until it is complete. */
export function useVerdicts({ id, round, frames, you }: Story): Verdicts {
  const [review, setReview] = useState<Schemas["Review"]>();
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let open = true;
    const read = reviewReader(id, round);
    const poll = async (): Promise<void> => {
      try {
        const latest = await read();
        await prepare(
          ...latest.moves.flatMap(({ message, ideaName }) =>
            [message, ideaName].filter((each) => each !== undefined),
          ),
        );
        if (!open) return;
        setReview(latest);
        setTrouble(undefined);
        if (!latest.complete) timer = setTimeout(poll, pollMs);
      } catch (error) {
        if (!open) return;
        setTrouble(reason(error));
        if (!(error instanceof Refusal && error.status === 404)) timer = setTimeout(poll, retryMs);
      }
    };
    poll();
    return () => {
      open = false;
      clearTimeout(timer);
    };
  }, [id, round]);

  const byPly = new Map(review?.moves.map((move) => [move.ply, move]));
  const frameOf = (ply: number | undefined): number | undefined => {
    const frame = frames.own.findIndex((each) => each.ply === ply);
    return frame > 0 ? frame : undefined;
  };
  const [seat, another] = you;
  const alone = seat !== undefined && another === undefined;
  return {
    moves: frames.own.map(({ ply }) => byPly.get(ply)),
    judged: byPly.size,
    total: review?.total ?? frames.own.length - 1,
    complete: review?.complete ?? false,
    decider: frameOf(review?.decider),
    lesson: frameOf(alone ? review?.lessons?.[seat] : review?.lesson),
    trouble,
  };
}

/** Returns a move's grade. One that was no choice, such as starting a clock, has none. */
export function gradeOf(move: Judged | undefined): Grade | undefined {
  if (!move || move.formality) return undefined;
  return move.only ? "only" : move.verdict;
}

export function isError(move: Judged | undefined): boolean {
  return move?.verdict === "mistake" || move?.verdict === "blunder";
}

/** Returns the frames of the errors worth stopping at: this screen's, or else people's, or else anyone's. */
export function errorsOf({ you, seats }: Story, { moves }: Verdicts): number[] {
  const all = moves.flatMap((move, frame) => (move && isError(move) ? [{ frame, seat: move.seat }] : []));
  const choices = [
    all.filter(({ seat }) => you.includes(seat)),
    all.filter(({ seat }) => !seats[seat]?.bot),
    all,
  ];
  return (choices.find((errors) => errors.length > 0) ?? []).map(({ frame }) => frame);
}

export function countErrors({ moves }: Verdicts, seat: number): { mistakes: number; blunders: number } {
  const count = (verdict: string): number =>
    moves.filter((m) => m?.seat === seat && m.verdict === verdict).length;
  return { mistakes: count("mistake"), blunders: count("blunder") };
}

/** Returns a seat's errors in a few words, once they are all known. */
export function tally(verdicts: Verdicts, seat: number): string {
  if (!verdicts.complete) return "";
  const { mistakes, blunders } = countErrors(verdicts, seat);
  const count = mistakes + blunders;
  if (count === 0) return t("review.noMistakes");
  if (blunders === 0) return t("review.mistakeCount", { count });
  return t(mistakes > 0 ? "review.errorCount" : "review.blunderCount", { count });
}

/** Returns a frame's events in words. */
export function retell({ game, telling }: Story, frame: Frame): string {
  return sentences(...frame.events.map((event) => game.describe(event, telling)));
}

/** Returns a move in words, as seen in the position that it was played from. */
export function nameMove({ game, telling, frames }: Story, frame: number, move: string): string {
  return game.describeMove(move, { ...telling, view: frames.mover[frame - 1]?.view });
}

/** Returns the best moves to point out: one, or two if their names are short enough to read at a glance. */
export function betterMoves(story: Story, frame: number, { best }: Judged): string[] {
  const two = best.slice(0, 2);
  return two.map((move) => nameMove(story, frame, move)).join("").length <= 24 ? two : two.slice(0, 1);
}
