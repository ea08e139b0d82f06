import { batch, signal } from "@preact/signals";
import type { AnyGame, Clock, Mark } from "../../board/contract";
import { announce } from "../../board/kit";
import { refresh } from "../../board/pages/refresh";
import { complain, toast } from "../../board/pages/toast";
import { prepare, say, sentences, t } from "../../language";
import { api } from "../../link/api";
import { call } from "../../link/call";
import { type Feed, Refusal, refused } from "../../link/link";
import type { Message, Table } from "../../link/types";
import { loadGame } from "../catalog";
import { marksOf } from "../telling";
import { Attendance } from "./attendance";
import { Dropouts } from "./dropouts";
import { tellingAt, withShownNames } from "./holders";
import { withEarlierEvents } from "./progress";
import { showReaction } from "./reactions";
import { Round } from "./round";
import { withPresence } from "./seating";
import { isDoubleTap, Taps } from "./taps";
import { keepUnsent, takeOverUnsent, unsentAt } from "./unsent";

/** A table as the room last told it, with all of its round's events. */
export interface TableState {
  table: Table;
  game: AnyGame;
  /** Null while the table waits for its players. */
  round: Round | null;
  clock: Clock | null;
}

/** A hint, which holds for one position. */
interface Hint {
  round: number;
  ply: number;
  text: string;
  marks: readonly Mark[];
  line?: readonly string[];
}

/** One visit to a table: it follows the room's news, and carries the player's requests back. */
export class Session {
  readonly latest = signal<TableState | null>(null);
  readonly offline = signal(false);
  /** Why the table cannot be shown at all. */
  readonly failure = signal<unknown>(null);
  readonly hint = signal<Hint | null>(null);
  /** Whether a request other than a move is on its way. */
  readonly requesting = signal(false);
  readonly dropouts = new Dropouts();
  readonly taps = new Taps(
    (move) => this.feed.send(move),
    // A move against the clock is worth nothing later, and would start the clock with nobody there.
    (unsent) => keepUnsent(this.id, this.latest.peek()?.clock ? undefined : unsent),
  );

  private readonly feed: Feed;
  private readonly attendance = new Attendance({
    attend: () => call("POST /tables/{id}/attend", { id: this.id }),
    resume: () => api.pause(this.id, false),
  });
  private readonly closing = new AbortController();
  /** Messages wait their turn here, since one may have to fetch a game first. */
  private inbox = Promise.resolve();
  private requestedAt = Number.NEGATIVE_INFINITY;

  constructor(readonly id: string) {
    const queue = (work: () => void | Promise<void>): void => {
      this.inbox = this.inbox.then(work).catch((error) => this.fail(error));
    };
    this.feed = api.live(id, {
      message: (message) => queue(() => this.receive(message)),
      lost: () => queue(() => this.goOffline()),
    });
    const { signal } = this.closing;
    signal.addEventListener("abort", takeOverUnsent(id));
    document.addEventListener("visibilitychange", () => this.setVisible(!document.hidden), { signal });
  }

  close(): void {
    this.setVisible(false);
    this.closing.abort();
    this.feed.close();
    this.latest.value?.round?.pacer.stop();
  }

  /** Reports whether the room is out of reach, as far as this page can tell. */
  isCutOff(): boolean {
    return this.offline.value || this.attendance.unheard.value;
  }

  /** Makes a move for the board. */
  readonly play = (move: string): void => {
    const { table, round } = this.latest.value ?? {};
    if (!table || !round?.isCurrent()) return;
    batch(() => this.taps.add(move, table) && round.pacer.skip());
  };

  /** Makes a request about the table as it is now, unless one is on its way. The feed brings the outcome. */
  async request(send: (table: Table) => Promise<unknown>): Promise<void> {
    const table = this.latest.value?.table;
    if (!table || this.requesting.value || isDoubleTap(this.requestedAt)) return;
    this.requestedAt = performance.now();
    this.requesting.value = true;
    await send(table).catch(complain);
    this.requesting.value = false;
  }

  requestHint(): void {
    const { game, round } = this.latest.value ?? {};
    if (!game || !round) return;
    round.pacer.skip();
    this.request(async (at) => {
      // A conflict means that the player moved without waiting.
      const hint = await api.hint(at).catch((error) => (refused(error, 409) ? null : Promise.reject(error)));
      if (!hint) return;
      const { table, message, exact, marks, line } = hint;
      if (message) await prepare(message);
      const telling = tellingAt(table);
      const move = game.describeMove(hint.move, telling);
      const advice = exact ? t("table.hintPlay", { move }) : t("table.hintTry", { move });
      const text = sentences(advice, say(message, telling));
      this.hint.value = {
        round: table.round,
        ply: table.ply,
        text,
        marks: marksOf([hint.move], marks),
        line,
      };
      announce(text);
    });
  }

  private async receive(message: Message): Promise<void> {
    const latest = this.latest.value;
    if (message.type === "table") {
      const at = performance.now();
      const table = withEarlierEvents(await withShownNames(message.table), latest?.table);
      const game = latest?.table.game === table.game ? latest.game : await loadGame(table.game);
      if (!this.closing.signal.aborted) batch(() => this.update(table, game, at));
    } else if (message.type === "presence" && latest) {
      const table = withPresence(latest.table, message.connected);
      this.dropouts.update(latest.table, table);
      this.latest.value = { ...latest, table };
    } else if (message.type === "reaction" && latest) {
      showReaction(message.reaction, latest.table);
    } else if (message.type === "gone") {
      this.fail(new Refusal(404, t("table.gone")));
    } else if (message.type === "error" && message.status !== 409) {
      // A stale move needs no word: the table that outdated it settles the tap.
      this.taps.drop();
      if (message.message) await prepare(message.message);
      toast(say(message.message, undefined, message.detail));
    }
  }

  private update(table: Table, game: AnyGame, at: number): void {
    const before = this.latest.value;
    const own = this.taps.confirm(table);
    let round = before?.round ?? null;
    if (round && before?.table.round === table.round && table.ply >= before.table.ply) {
      round.add(table, own);
    } else {
      round?.pacer.stop();
      round = table.status === "waiting" ? null : new Round(game, table);
    }
    this.latest.value = { table, game, round, clock: table.clock ? { ...table.clock, at } : null };

    const unseated = before?.table.you.length && table.you.length === 0 && !table.tournament;
    if (unseated && !this.requesting.value) toast(t("table.unseated"));

    const unsent = unsentAt(this.id);
    if (before) this.dropouts.update(before.table, table);
    else if (unsent) this.taps.restore(unsent, table);
    if (this.offline.value && before) {
      announce(t("table.online"));
      this.taps.resend();
      refresh();
    }
    if (this.offline.value || !before || (own && document.hidden)) this.setVisible(!document.hidden);
    this.offline.value = false;
    this.followClock(!document.hidden);
  }

  private goOffline(): void {
    if (this.latest.value && !this.offline.value) {
      this.offline.value = true;
      announce(t("table.offline"));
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
    this.attendance.follow(null);
    this.feed.close();
  }

  private followClock(visible: boolean): void {
    const { table, clock = null } = this.latest.value ?? {};
    this.attendance.follow(visible && table?.you.length ? clock : null);
  }

  /** Runs the clock only while the player can see it, and spares them what happened meanwhile. */
  private setVisible(visible: boolean): void {
    const { table, round } = this.latest.value ?? {};
    if (!visible) round?.pacer.skip();
    this.followClock(visible);
    // If this fails, the next move starts the clock again.
    if (table?.clock && table.you.length > 0) api.pause(this.id, !visible).catch(() => {});
  }
}
