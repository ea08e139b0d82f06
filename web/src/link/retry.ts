// When a feed tries again.

/** The waits between attempts start here, in milliseconds, and double. */
const firstMs = 250;

/** Returns the wait after so many failures. The spread keeps a classroom from coming back all in one instant. */
export function retryMs(failures: number, longestMs = 5_000): number {
  return Math.min(firstMs * 2 ** failures, longestMs) * (0.5 + Math.random() / 2);
}

/** Calls `check` whenever a connection may have died or come back without a word, until `signal` aborts. */
export function onWaking(check: () => void, signal: AbortSignal): void {
  addEventListener("online", check, { signal });
  addEventListener("offline", check, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
}
