// The positions of a round. A long round's would weigh many megabytes, so they come a window at a time.
import { useEffect, useState } from "preact/hooks";
import { complain } from "../../board/pages/toast";
import { call } from "../../link/call";
import type { Schemas } from "../../link/types";

type Frame = Schemas["Frame"];

/** A round of up to so many entries is fetched whole. */
const shortRound = 300;
const windowSize = 50;

/** One round through one pair of eyes. */
export interface Film {
  /** Every frame. One that has not been fetched has its move, but no events and the last frame's view. */
  frames: readonly Frame[];
  has(frame: number): boolean;
  fetch(frame: number): Promise<void>;
}

/** Returns what loads the film of a round for any eyes, each of them once. */
export function filmsOf(id: string, n: number, entries: number): (eyes: number) => Promise<Film> {
  const get = (query: { eyes?: number; from?: number; limit?: number; outline?: number }): Promise<Frame[]> =>
    call("GET /tables/{id}/rounds/{n}/frames", { id, n, ...query }).then(({ frames }) => frames);
  if (entries <= shortRound) {
    return async (eyes) => ({ frames: await get({ eyes }), has: () => true, fetch: async () => {} });
  }
  const outline = get({ outline: 1 });
  return async (eyes) => {
    const moves = await outline;
    const [last] = await get({ eyes, from: moves.length - 1 });
    const frames = moves.map((frame) => (last?.ply === frame.ply ? last : { ...frame, view: last?.view }));
    const asked = new Map<number, Promise<void>>();
    const loaded = new Set<number>();
    const start = (frame: number): number => frame - (frame % windowSize);
    const load = async (from: number): Promise<void> => {
      try {
        const window = await get({ eyes, from, limit: windowSize });
        frames.splice(from, window.length, ...window);
        loaded.add(from);
      } catch (error) {
        asked.delete(from);
        throw error;
      }
    };
    return {
      frames,
      has: (frame) => frame < 0 || frame >= frames.length - 1 || loaded.has(start(frame)),
      fetch(frame) {
        if (frame < 0 || frame >= frames.length) return Promise.resolve();
        const coming = asked.get(start(frame)) ?? load(start(frame));
        asked.set(start(frame), coming);
        return coming;
      },
    };
  };
}

/** Dragging along the graph passes windows that nobody stops at. */
const settleMs = 100;

/** Fetches the frames around the one on show, and reports whether that one and the one before it are there. */
export function useFramesAround(films: readonly Film[], at: number): boolean {
  const [, redraw] = useState({});
  useEffect(() => {
    const near = [at, at - 1, at + 5, at - 5];
    const missing = films.flatMap((film) => near.filter((n) => !film.has(n)).map((n) => () => film.fetch(n)));
    if (missing.length === 0) return;
    const timer = setTimeout(
      () => Promise.all(missing.map((get) => get())).then(() => redraw({}), complain),
      settleMs,
    );
    return () => clearTimeout(timer);
  }, [films, at]);
  return films.every((film) => film.has(at) && film.has(at - 1));
}
