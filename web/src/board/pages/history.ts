// The browser's history, kept so that Back always undoes what the player sees: it closes a dialog if one is
// open, and otherwise leaves the page.

/** What is stored with each entry of the history. */
interface Entry {
  /** How many entries of this visit lie below it. */
  depth: number;
  /** The page that this one was opened from. */
  from?: { address: string; depth: number };
  /**
   * Set on an entry that was added for a dialog, above that of the same page. It outlasts the dialog, since
   * taking it away is asynchronous and would race with the next navigation. Back then passes both at once.
   */
  doubled?: boolean;
}

let entry: Entry = history.state ?? { depth: 0 };
let address = location.href;
/** How to close each open dialog, the topmost last. */
const dialogs: (() => void)[] = [];

function write(method: "pushState" | "replaceState", next: Entry, to: string): void {
  history[method](next, "", to);
  entry = next;
  address = location.href;
}

function addDialogEntry(): void {
  if (!entry.doubled) write("pushState", { ...entry, depth: entry.depth + 1, doubled: true }, address);
}

/** Adds a page to the history. */
export function pushPage(to: string): void {
  write("pushState", { depth: entry.depth + 1, from: { address, depth: entry.depth } }, to);
}

/** Puts a page in place of the open one. If that was opened from it, the browser goes back instead, soon. */
export function replacePage(to: string): void {
  if (entry.from?.address === to && to !== address) history.go(entry.from.depth - entry.depth);
  else write("replaceState", entry, to);
}

/** Returns the address of the page that the open one was opened from, if that is one of ours. */
export function previousPage(): string | undefined {
  return entry.from?.address;
}

/** Has Back call `close` in place of leaving the page, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  dialogs.push(close);
  addDialogEntry();
  return () => void dialogs.splice(dialogs.indexOf(close), 1);
}

/** Calls `show` whenever Back or Forward has led to another page. */
export function onTravel(show: () => void): void {
  addEventListener("popstate", () => {
    const left = entry;
    // An entry with no state is an address that was typed.
    const reached: Entry = history.state ?? { depth: left.depth + 1 };
    if (!left.doubled || reached.depth !== left.depth - 1) {
      write("replaceState", reached, location.href);
      return show();
    }
    write("replaceState", reached, address);
    const close = dialogs.at(-1);
    if (!close) return history.back();
    if (dialogs.length > 1) addDialogEntry();
    close();
  });
}

write("replaceState", entry, address);
