import { type Signal, signal } from "@preact/signals";

/**
 * Returns a signal whose value this device keeps and its tabs share. Call it once for each name, at the top
 * of a module. Where storage is blocked or full, the value lasts as long as the page.
 */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `parlor.${name}`;
  const read = (): T => {
    try {
      const value = JSON.parse(localStorage.getItem(key) ?? "null");
      return value !== null && typeof value === typeof initial ? value : initial;
    } catch {
      return initial;
    }
  };
  let stored = read();
  const kept = signal(stored);
  kept.subscribe((value) => {
    if (value === stored) return;
    stored = value;
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The choice still holds on this page.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    stored = read();
    kept.value = stored;
  });
  return kept;
}
