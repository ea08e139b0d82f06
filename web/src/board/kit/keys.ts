import { useEffect, useRef } from "preact/hooks";

/**
 * Calls `press` with each key that is pressed on the page, wherever the focus is, and `press` reports whether
 * it used the key. Shortcuts, repeats, typing in a field and keys under a dialog are left alone.
 */
export function useKeys(press: (key: string) => boolean): void {
  const latest = useRef(press);
  latest.current = press;
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
      const typing = event.target instanceof Element && event.target.closest("input, select, textarea");
      if (typing || document.querySelector("dialog[open]")) return;
      if (latest.current(event.key)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
