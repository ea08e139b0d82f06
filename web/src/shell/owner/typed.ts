import { useEffect, useState } from "preact/hooks";

const pauseMs = 250;

/** Returns what is being typed, as of the last pause. */
export function useSettled(typed: string): string {
  const [settled, settle] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => settle(typed), pauseMs);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}
