import { signal } from "@preact/signals";
import { prepare } from "../../language";
import { api } from "../../link/api";
import type { Analysis } from "../../link/types";
import { pathOf, type Question } from "./address";

/** A question with its answer. */
export interface Finding {
  question: Question;
  analysis: Analysis;
  /** Whether the room is being asked again, to get further. */
  deepening: boolean;
}

/** How often a position is asked about while the answer names no best move. Each search adds to the last. */
const attempts = 4;

/** Asks the room about positions, one at a time and only the latest, and keeps the answers. */
export class Study {
  /** The answer on show. It is about an earlier question until the latest has one. */
  readonly found = signal<Finding | null>(null);
  /** Why the latest question has no answer. */
  readonly fault = signal<unknown>(null);
  private readonly answers = new Map<string, { analysis: Analysis; asked: number }>();
  private wanted: Question | null = null;
  private busy = false;

  constructor(private readonly game: string) {}

  /** Turns to a question, or with null stops asking. */
  want(question: Question | null): void {
    this.wanted = question;
    this.fault.value = null;
    void this.advance();
  }

  /** Asks about a question and keeps the answer, without showing it. It rejects if the position is bad. */
  async ask(question: Question): Promise<void> {
    const key = pathOf(this.game, question);
    const analysis = await api.analyse(this.game, { ...question, moves: [...question.moves] });
    await prepare(...analysis.moves.map(({ message }) => message));
    this.answers.set(key, { analysis, asked: (this.answers.get(key)?.asked ?? 0) + 1 });
  }

  private async advance(): Promise<void> {
    const question = this.wanted;
    if (!question) return;
    const known = this.answers.get(pathOf(this.game, question));
    if (known) {
      const { analysis, asked } = known;
      const deepening = analysis.turn >= 0 && asked < attempts && !analysis.moves.some(({ best }) => best);
      this.found.value = { question, analysis, deepening };
      if (!deepening) return;
    }
    if (this.busy) return;
    this.busy = true;
    try {
      await this.ask(question);
    } catch (error) {
      if (known) known.asked = attempts;
      else if (question === this.wanted) [this.fault.value, this.wanted] = [error, null];
    }
    this.busy = false;
    await this.advance();
  }
}
