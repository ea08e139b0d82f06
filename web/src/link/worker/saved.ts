// The browser's store as a file, which is how it gets to another browser or to an app on the home screen.
import { type OwnStore, refusal, type Saved } from "../link";
import type { Port } from "./port";
import { read, replaceAll } from "./shelf";

const maxMegabytes = 100;

/** Tells the other tabs that what they hold in memory is of a store that has gone. */
const replaced = new BroadcastChannel("parlor replaced");
replaced.onmessage = () => location.reload();

/** Unlike `file.text()`, this honours a byte-order mark of UTF-16. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}

/** Returns the store's files, which `engine` checks. */
export function ownStore(engine: () => Promise<Port>): OwnStore {
  return {
    read: () => read([""]),
    async open(file) {
      if (file.size > maxMegabytes * 1e6)
        throw await refusal(413, { id: "site.tooLarge", args: { megabytes: maxMegabytes } });
      return (await (await engine()).ask("readSaved", await textOf(file))) as Saved;
    },
    async replace({ store }) {
      await replaceAll(store).catch(async () => Promise.reject(await refusal(507, { id: "site.notLoaded" })));
      replaced.postMessage(null);
    },
  };
}
