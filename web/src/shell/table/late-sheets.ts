// A table's dialogs are not needed for its first move, so their code comes after that.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { refreshOrFail } from "../../board/pages/refresh";
import { complain } from "../../board/pages/toast";
import type Sheets from "./sheets";

const loaded = signal<typeof Sheets | null>(null);

async function load(): Promise<void> {
  loaded.value = (await import("./sheets")).default;
}

/** Returns the dialogs' component once it is here. It is fetched when play begins, so that a cut network finds it. */
export function useSheets(begun: boolean, wanted: boolean, close: () => void): typeof Sheets | null {
  useEffect(() => {
    if (loaded.peek()) return;
    if (wanted) {
      load()
        .catch(refreshOrFail)
        .catch((error) => {
          complain(error);
          close();
        });
    } else if (begun) load().catch(() => {}); // opening one tries again
  }, [begun, wanted]);
  return loaded.value;
}
