import { useEffect } from "preact/hooks";
import { t } from "../../language";

/** Names the tab while a page is open. `calling` marks it as waiting for this player. */
export function useTitle(title: string | null, calling = false): void {
  useEffect(() => {
    document.title = [calling && `● ${t("shell.yourTurn")}`, title, "Parlor"].filter(Boolean).join(" · ");
  }, [title, calling]);
}
