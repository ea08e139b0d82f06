// The room's documents, in IndexedDB. internal/storage/docstore says what they are.
import { signal } from "@preact/signals";

/** By key. The empty text stands for none. */
type Documents = Record<string, string>;

interface Swap {
  expect: Documents;
  put: Documents;
}

/** Why this page has stopped storing anything, if it has. Play then goes on from `copy`. */
export const unstored = signal<"full" | "blocked" | null>(null);

/** Every document as this page last saw it. */
let copy = new Map<string, string>();
let database: Promise<IDBDatabase> | undefined;
let queue: Promise<unknown> = Promise.resolve();

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("parlor");
  request.onupgradeneeded = () => request.result.createObjectStore("documents");
  const opened = await outcome(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

/** Runs `work` in one transaction, and returns its result once that is on the disk. */
async function transact<T>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Promise<T>,
): Promise<T> {
  const begin = async (): Promise<IDBTransaction> => {
    database ??= open();
    return (await database).transaction("documents", mode, { durability: "strict" });
  };
  const transaction = await begin().catch(() => {
    database = undefined; // browsers close the connections of pages that sleep
    return begin();
  });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("documents")).catch((error) => {
    if (!transaction.error) transaction.abort(); // or else half of a swap could stand
    throw error;
  });
  return (await Promise.all([working, committed]))[0];
}

function readStored(prefixes: readonly string[]): Promise<[string, string][]> {
  return transact("readonly", async (store) => {
    const found = prefixes.map(async (prefix) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, texts] = await Promise.all([
        outcome(store.getAllKeys(range)),
        outcome(store.getAll(range)),
      ]);
      return keys.map((key, i): [string, string] => [String(key), texts[i]]);
    });
    return (await Promise.all(found)).flat();
  });
}

function swapStored({ expect, put }: Swap): Promise<boolean> {
  return transact("readwrite", async (store) => {
    const same = Object.entries(expect).map(
      async ([key, text]) => ((await outcome(store.get(key))) ?? "") === text,
    );
    if ((await Promise.all(same)).includes(false)) return false;
    for (const [key, text] of Object.entries(put)) text ? store.put(text, key) : store.delete(key);
    return true;
  });
}

function note(documents: Iterable<[string, string]>): void {
  for (const [key, text] of documents) text ? copy.set(key, text) : copy.delete(key);
}

/**
 * Tries the database, or else the copy. After one failure the page keeps to the copy, so that what is stored
 * stays whole, as it was at the last change that fitted.
 */
function either<T>(stored: () => Promise<T>, copied: () => T): Promise<T> {
  const result = queue.then(async () => {
    if (unstored.value) return copied();
    try {
      return await stored();
    } catch (error) {
      copy = new Map(await readStored([""]).catch(() => copy));
      unstored.value = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
      return copied();
    }
  });
  queue = result;
  return result;
}

/** Returns every document whose key starts with one of `prefixes`. */
export async function read(prefixes: readonly string[]): Promise<Documents> {
  const found = await either(
    async () => {
      const documents = await readStored(prefixes);
      note(documents);
      return documents;
    },
    () => [...copy].filter(([key]) => prefixes.some((prefix) => key.startsWith(prefix))),
  );
  return Object.fromEntries(found);
}

/** Stores `put` if all of `expect` still holds, and reports whether it did. */
export function swap(change: Swap): Promise<boolean> {
  const apply = (holds: boolean): boolean => {
    if (holds) note(Object.entries(change.put));
    return holds;
  };
  return either(
    () => swapStored(change).then(apply),
    () => apply(Object.entries(change.expect).every(([key, text]) => (copy.get(key) ?? "") === text)),
  );
}

/**
 * Replaces every document, in the database itself: the copy would not outlast the reload that follows. Once that
 * is done this page reads and stores nothing more, since its room still holds the old tables in memory.
 */
export function replaceAll(documents: Documents): Promise<void> {
  const result = queue.then(() =>
    transact("readwrite", async (store) => {
      store.clear();
      for (const [key, text] of Object.entries(documents)) if (text) store.put(text, key);
    }),
  );
  queue = result.then(
    () => new Promise(() => {}),
    () => {},
  );
  return result;
}
