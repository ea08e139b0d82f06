// Fetches compiled messages. The build has each lazy module wait for those that it names: see
// tools/languages/plugin.js.
import { files } from "./compiled";
import { language } from "./current";
import type { Compiled } from "./types";

/** The messages that have come, by id. */
export const loaded = new Map<string, Compiled>();

/** Fetches files of messages in the page's language. A name that has no file is passed over. */
export async function loadFiles(names: readonly string[]): Promise<void> {
  const own = new Map(Object.entries(files[language] ?? {}));
  for (const file of await Promise.all(names.map((name) => own.get(name)?.()))) {
    for (const [id, message] of Object.entries(file?.default ?? {})) loaded.set(id, message);
  }
}
