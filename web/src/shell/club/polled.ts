import { useEffect, useRef, useState } from "preact/hooks";
import type { Fetched } from "../../board/pages/loaded";
import { Refusal } from "../../link/link";

/** Reports whether asking again would be refused again. */
export function isFinal(error: unknown): boolean {
  return error instanceof Refusal && [401, 403, 404].includes(error.status);
}

export interface Polled<T> extends Fetched<T> {
  /** Whether the last request failed, so that `value` is out of date. */
  stale?: boolean;
  /** Asks again now, and resolves with the answer on screen. */
  again(): Promise<void>;
}

/** Keeps something fresh with plain requests, one at a time. A failure that may pass leaves the last answer. */
export function usePolled<T>(load: () => Promise<T>, everyMs: number): Polled<T> {
  const [state, setState] = useState<Omit<Polled<T>, "again">>({});
  const run = useRef({ load, asked: 0, timer: 0, mounted: true }).current;
  run.load = load;

  const again = async (): Promise<void> => {
    clearTimeout(run.timer);
    const asked = ++run.asked;
    const { value, error }: Fetched<T> = await run.load().then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (asked !== run.asked || !run.mounted) return;
    setState((last) =>
      error && last.value && !isFinal(error) ? { ...last, stale: true } : { value, error },
    );
    if (!isFinal(error)) run.timer = window.setTimeout(again, everyMs);
  };
  useEffect(() => {
    void again();
    return () => {
      run.mounted = false;
      clearTimeout(run.timer);
    };
  }, []);
  return { ...state, again };
}
