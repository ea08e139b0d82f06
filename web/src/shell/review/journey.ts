// Where the reader is in a review. The move on show and the wish to see every card live in the address.
import { useEffect, useState } from "preact/hooks";
import { sound } from "../../board/kit";
import { go, route } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { api } from "../../link/api";
import type { Schemas } from "../../link/types";
import { arrive } from "../player";
import { lineOf } from "./line";
import { isError, type Story, type Verdicts } from "./story";

/** A search for a better move: the move tried, if any, and the judge's answer once it has come. */
export interface Puzzle {
  move?: string;
  answer?: Schemas["Attempted"];
}

export interface Journey {
  /** The frame on show: 0 for the deal, and `end` for the summary that follows the last move. */
  at: number;
  end: number;
  revealed: boolean;
  /** Whether a bot's move is shown through its own eyes, with what it knew. */
  peeking: boolean;
  puzzle: Puzzle | null;
  /** How many moves of the judge's line are on the board, or null while it is not on show. */
  shown: number | null;
  /** Whether the line goes on by itself. */
  playing: boolean;
  /** The route of what is on show. */
  path: string;

  open(frame: number, puzzle?: Puzzle): void;
  /** Shows so many moves of the line and plays on from there, or with null puts it away. */
  show(moves: number | null): void;
  /** Goes one frame, or one move of the line, back or on. The summary leads round to the first move. */
  step(by: 1 | -1): void;
  reveal(on: boolean): void;
  peek(on: boolean): void;
  attempt(move: string): void;
  /** Opens a table against the computer in the seat of a frame's move and just before it, and makes `move` there. */
  playOn(frame: number, move?: string): void;
}

/** Safari allows a page 100 changes of address in 30 s, which dragging along the graph would use up. */
const addressMs = 350;

export function useJourney(story: Story, verdicts: Verdicts): Journey {
  const { id, round, frames, secret } = story;
  const end = frames.own.length;
  const [state, set] = useState(() => {
    const { query } = route.peek();
    const move = Number.parseInt(query.get("move") ?? "", 10);
    const placed = move >= 0 && move < end;
    return {
      at: placed ? move : end,
      // Until the address or the reader has chosen a place, the review goes to the lesson once that is known.
      placed,
      shown: null as number | null,
      playing: false,
      revealed: secret && query.get("cards") === "all",
      peeking: false,
      puzzle: null as Puzzle | null,
      leaving: false,
    };
  });
  const change = (changes: Partial<typeof state>): void => set((now) => ({ ...now, ...changes }));
  const { revealed, puzzle, shown } = state;
  const at = state.placed ? state.at : (verdicts.lesson ?? end);
  const ply = frames.own[at]?.ply ?? -1;

  const query = [at < end && `move=${at}`, revealed && "cards=all"].filter(Boolean).join("&");
  const path = `t/${id}/review/${round}${query && `?${query}`}`;
  useEffect(() => {
    const { parts } = route.peek();
    const timer = setTimeout(() => route.peek().parts === parts && go(path, { replace: true }), addressMs);
    return () => clearTimeout(timer);
  }, [path]);

  const journey: Journey = {
    ...state,
    at,
    end,
    path,
    open: (frame, puzzle) => change({ at: frame, placed: true, puzzle: puzzle ?? null, shown: null }),
    show: (shown) => change({ shown, playing: true }),
    step(by) {
      const length = lineOf(story, journey, verdicts.moves[at])?.moves.length ?? 0;
      if (shown !== null) return change({ shown: Math.max(0, Math.min(shown + by, length)), playing: false });
      set((now) => {
        const next = (now.placed ? now.at : at) + by;
        return { ...now, at: next > end ? 1 : Math.max(0, next), placed: true, puzzle: null };
      });
    },
    reveal: (revealed) => change({ revealed }),
    peek: (peeking) => change({ peeking }),

    async attempt(move) {
      if (!puzzle || puzzle.move) return;
      const asked = { move };
      const settle = (next: Puzzle): void =>
        set((now) => (now.puzzle === asked ? { ...now, puzzle: next } : now));
      change({ puzzle: asked });
      try {
        const answer = await api.attempt(id, round, { ply, move });
        sound(isError(answer.move) ? "bad" : "good");
        settle({ move, answer });
      } catch (error) {
        complain(error);
        settle({});
      }
    },

    async playOn(frame, move) {
      if (state.leaving) return;
      change({ leaving: true });
      try {
        await arrive();
        const table = await api.practise(id, round, { ply: frames.own[frame]?.ply ?? -1 });
        if (move) await api.move(table, move);
        go(path, { replace: true });
        go(`t/${table.id}`);
      } catch (error) {
        complain(error);
        change({ leaving: false });
      }
    },
  };
  return journey;
}
