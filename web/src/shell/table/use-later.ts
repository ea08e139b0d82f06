import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { refreshOrFail } from "../../board/pages/refresh";
import { toast } from "../../board/pages/toast";
import { t } from "../../language";
import type later from "./later";

const loaded = signal<typeof later | null>(null);

async function load(): Promise<void> {
  loaded.value = (await import("./later")).default;
}

/** Returns a table's later parts once they are here. They are fetched as play begins, before a network can fail. */
export function useLater(begun: boolean, wanted: boolean, close: () => void): typeof later | null {
  useEffect(() => {
    if (loaded.peek()) return;
    if (wanted) {
      load()
        .catch(refreshOrFail)
        .catch(() => {
          toast(t("shell.unreachable"));
          close();
        });
    } else if (begun) load().catch(() => {}); // opening one tries again
  }, [begun, wanted]);
  return loaded.value;
}
