import { batch, signal } from "@preact/signals";
import type { AnyGame, Clock, Mark } from "../../board/contract";
import { announce } from "../../board/kit";
import { refresh } from "../../board/pages/refresh";
import { complain, toast } from "../../board/pages/toast";
import { api } from "../../link/api";
import { type Feed, Refusal, refused } from "../../link/link";
import type { Message, Table } from "../../link/types";
import { loadGame } from "../catalog";
import { marksOf, tellingOf } from "../telling";
import { words } from "../words";
import { showReaction } from "./reactions";
import { Round } from "./round";
import { isDoubleTap, Taps } from "./taps";

/** A table as the room last told it. */
export interface Latest {
  table: Table;
  game: AnyGame;
  /** Null while the table waits for its players. */
  round: Round | null;
  clock: Clock | null;
}

/** A hint, which holds for one position. */
interface Advice {
  round: number;
  ply: number;
  text: string;
  marks: readonly Mark[];
}

/** One visit to a table: it follows the room's news, and carries the player's requests back. */
export class Session {
  readonly latest = signal<Latest | null>(null);
  readonly offline = signal(false);
  /** Why the table cannot be shown at all. */
  readonly failure = signal<unknown>(null);
  readonly advice = signal<Advice | null>(null);
  /** Whether a request other than a move is on its way. */
  readonly asking = signal(false);
  readonly taps = new Taps(
    (move) => this.feed.send(move),
    () => {},
  );

  private readonly feed: Feed;
  private readonly closing = new AbortController();
  /** Messages wait their turn here, since one may have to fetch a game first. */
  private inbox = Promise.resolve();
  private askedAt = Number.NEGATIVE_INFINITY;

  constructor(readonly id: string) {
    const queue = (work: () => void | Promise<void>): void => {
      this.inbox = this.inbox.then(work).catch((error) => this.fail(error));
    };
    this.feed = api.live(id, {
      message: (message) => queue(() => this.receive(message)),
      lost: () => queue(() => this.lose()),
    });
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", () => this.attend(!document.hidden), { signal });
  }

  close(): void {
    this.attend(false);
    this.closing.abort();
    this.feed.close();
    this.latest.value?.round?.pacer.stop();
  }

  /** Makes a move for the board. */
  readonly play = (move: string): void => {
    const { table, round } = this.latest.value ?? {};
    if (!table || round?.pacer.showing.value.step.table.ply !== table.ply) return;
    batch(() => this.taps.add(move, table) && round.pacer.skip());
  };

  /** Makes a request about the table as it is now, unless one is on its way. The feed brings the outcome. */
  async ask(request: (table: Table) => Promise<unknown>): Promise<void> {
    const table = this.latest.value?.table;
    if (!table || this.asking.value || isDoubleTap(this.askedAt)) return;
    this.askedAt = performance.now();
    this.asking.value = true;
    await request(table).catch(complain);
    this.asking.value = false;
  }

  hint(): void {
    const { game, round } = this.latest.value ?? {};
    if (!game || !round) return;
    round.pacer.skip();
    this.ask(async (at) => {
      // A conflict means that the player moved without waiting.
      const hint = await api.hint(at).catch((error) => (refused(error, 409) ? null : Promise.reject(error)));
      if (!hint) return;
      const { table, move, why, exact, marks } = hint;
      const telling = tellingOf(table.view, table.options, table.seats, table.you);
      const text = words.table.hinted(game.describeMove(move, telling), why, exact);
      this.advice.value = { round: table.round, ply: table.ply, text, marks: marksOf([move], marks) };
      announce(text);
    });
  }

  private async receive(message: Message): Promise<void> {
    const latest = this.latest.value;
    if (message.type === "table") {
      const { table } = message;
      const at = performance.now();
      const game = latest?.table.game === table.game ? latest.game : await loadGame(table.game);
      if (!this.closing.signal.aborted) batch(() => this.update(table, game, at));
    } else if (message.type === "presence" && latest) {
      const seats = latest.table.seats.map((seat, i) => ({ ...seat, connected: message.connected[i] }));
      this.latest.value = { ...latest, table: { ...latest.table, seats } };
    } else if (message.type === "reaction" && latest) {
      showReaction(message.reaction, latest.table);
    } else if (message.type === "gone") {
      this.fail(new Refusal(404, words.table.gone));
    } else if (message.type === "error" && message.status !== 409) {
      // A stale move needs no word: the table that outdated it settles the tap.
      this.taps.drop();
      toast(message.detail);
    }
  }

  private update(table: Table, game: AnyGame, at: number): void {
    const before = this.latest.value;
    const own = before !== null && this.taps.confirm(table);
    let round = before?.round ?? null;
    if (round && before?.table.round === table.round && table.ply >= before.table.ply) {
      round.add(table, own);
    } else {
      round?.pacer.stop();
      round = table.status === "waiting" ? null : new Round(game, table);
    }
    this.latest.value = { table, game, round, clock: table.clock ? { ...table.clock, at } : null };

    if (this.offline.value && before) {
      announce(words.table.online);
      this.taps.resend();
      refresh();
    }
    if (this.offline.value || !before || (own && document.hidden)) this.attend(!document.hidden);
    this.offline.value = false;
  }

  private lose(): void {
    if (this.latest.value && !this.offline.value) {
      this.offline.value = true;
      announce(words.table.offline);
    }
    // A socket that is turned away does not say why.
    api
      .table(this.id)
      .catch((error) => (refused(error, 404) || refused(error, 401)) && this.fail(error))
      .then(() => {
        if (!this.latest.value) this.offline.value = true;
      });
  }

  private fail(error: unknown): void {
    this.failure.value = error;
    this.feed.close();
  }

  /** Runs the clock only while the player can see it, and spares them what happened meanwhile. */
  private attend(present: boolean): void {
    const { table, round } = this.latest.value ?? {};
    if (!present) round?.pacer.skip();
    // If this fails, the next move starts the clock again.
    if (table?.clock && table.you.length > 0) api.pause(this.id, !present).catch(() => {});
  }
}
