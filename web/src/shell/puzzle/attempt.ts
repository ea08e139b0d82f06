// One go at a puzzle: the moves tried, the answers to them, and what the board shows meanwhile.
import { signal } from "@preact/signals";
import type { AnyGame, Mark } from "../../board/contract";
import { sound } from "../../board/kit";
import { complain } from "../../board/pages/toast";
import { prepare } from "../../language";
import { call } from "../../link/call";
import type { Schemas } from "../../link/types";
import { Pacer, type Step } from "../pacer";
import { marksOf } from "../telling";

export type Task = Schemas["PuzzleTask"];
export type Answer = Schemas["PuzzleAnswer"];
type Frame = Schemas["Frame"];

/** A position on its way to the board. */
export interface Shown extends Step {
  frame: Frame;
  /** The moves so far of a line whose pieces are numbered. */
  line?: readonly string[];
}

export interface Progress {
  phase: "asking" | "wrong" | "solved" | "revealed";
  /** The move that is being checked. */
  pending?: string;
  /** To the latest move. */
  answer?: Answer;
  /** Set once the solution is revealed. */
  solution?: Schemas["PuzzleSolution"];
  /** How many right moves are on the board. */
  made: number;
  /** Whether any move has been wrong, or the solution asked for. */
  missed: boolean;
}

/** Milliseconds at normal speed before each move that is not the solver's own. */
const replyMs = 400;

export class Attempt {
  readonly progress = signal<Progress>({ phase: "asking", made: 0, missed: false });
  readonly pacer;
  private rightMoves: readonly string[] = [];
  /** The position that those and their replies lead to. */
  private reached: Frame;
  private revealing = false;

  constructor(
    private readonly game: AnyGame,
    private readonly task: Task,
  ) {
    this.reached = task.frame;
    this.pacer = signal(this.cutTo(task.frame));
  }

  /** The moves that can be tried now. */
  get legal(): readonly string[] {
    const { phase, pending } = this.progress.value;
    return phase === "asking" && !pending && !this.pacer.value.showing.value.busy ? this.reached.legal : [];
  }

  /** What the latest answer points at, once it has been acted out. */
  get marks(): readonly Mark[] {
    const { answer, phase } = this.progress.value;
    if (!answer || phase === "asking" || this.pacer.value.showing.value.busy) return [];
    return marksOf([], answer.marks);
  }

  async play(move: string): Promise<void> {
    if (!this.legal.includes(move)) return;
    const moves = [...this.rightMoves, move];
    this.change({ pending: move });
    try {
      const answer = await call("POST /puzzles/{id}/tries", { id: this.task.id }, { moves });
      if (answer.message) await prepare(answer.message);
      if (this.progress.peek().phase === "asking") this.take(moves, answer);
    } catch (error) {
      complain(error);
      this.change({ pending: undefined });
    }
  }

  /** Takes back a wrong move. */
  retry(): void {
    this.restart(this.reached);
    this.change({ phase: "asking", answer: undefined });
  }

  /** Gives up, and acts out the solution from the start. */
  async reveal(): Promise<void> {
    if (this.revealing) return;
    this.revealing = true;
    try {
      const solution =
        this.progress.peek().solution ?? (await call("POST /puzzles/{id}/solution", { id: this.task.id }));
      this.restart(this.task.frame);
      this.change({ phase: "revealed", solution, answer: undefined, pending: undefined, missed: true });
      for (const [i, frame] of solution.frames.entries()) {
        this.show(frame, { pause: replyMs, line: solution.moves.slice(0, i + 1) });
      }
    } catch (error) {
      complain(error);
    }
    this.revealing = false;
  }

  stop(): void {
    this.pacer.peek().stop();
  }

  private take(moves: readonly string[], answer: Answer): void {
    const { right, solved, frames, line } = answer;
    for (const [i, frame] of frames.entries()) {
      this.show(frame, i === 0 ? { own: true } : { pause: replyMs, line: right ? [] : line.slice(1, i + 1) });
    }
    if (right) [this.rightMoves, this.reached] = [moves, frames.at(-1) ?? this.reached];
    sound(solved ? "win" : right ? "good" : "bad");
    const missed = this.progress.peek().missed || !right;
    this.change({
      phase: solved ? "solved" : right ? "asking" : "wrong",
      answer,
      pending: undefined,
      made: this.rightMoves.length,
      missed,
    });
  }

  private show(frame: Frame, how: Partial<Shown>): void {
    this.pacer.peek().push({ view: frame.view, events: frame.events, frame, ...how });
  }

  private restart(frame: Frame): void {
    this.stop();
    this.pacer.value = this.cutTo(frame);
  }

  private cutTo(frame: Frame): Pacer<Shown> {
    return new Pacer<Shown>(this.game, { view: frame.view, events: [], frame });
  }

  private change(change: Partial<Progress>): void {
    this.progress.value = { ...this.progress.peek(), ...change };
  }
}
