import { useEffect } from "preact/hooks";
import { words } from "./words";

/** Names the tab while a page is open. `calling` marks it as waiting for this player. */
export function useTitle(title: string | null, calling = false): void {
  useEffect(() => {
    document.title = words.tab(title, calling);
  }, [title, calling]);
}
