import { useEffect, useState } from "preact/hooks";
import { callForFile } from "../../link/call";
import type { Pair } from "./types";

/** The address of each photo by its id. It is null for one that is gone or out of reach. */
export type Photos = Readonly<Record<string, string | null>>;

/** Reads a file as text, or as an address that holds all of it. */
export function readFile(file: Blob, as: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[as](file);
  });
}

export const fetchPhoto = (id: string): Promise<string | null> =>
  callForFile("GET /photos/{id}", { id })
    .then((file) => readFile(file, "readAsDataURL"))
    .catch(() => null);

/**
 * Fetches all the photos of some pairs at once, in the set's own order, which says nothing about where they
 * lie. Returns undefined until the last has come.
 */
export function usePhotos(pairs: readonly Pair[] = []): Photos | undefined {
  const ids = [...new Set(pairs.flatMap(({ a, b }) => [a.photo ?? [], b.photo ?? []].flat()))];
  const [photos, setPhotos] = useState<Photos>();
  useEffect(() => {
    if (ids.length === 0) return;
    Promise.all(ids.map(async (id) => [id, await fetchPhoto(id)])).then((all) => setPhotos(Object.fromEntries(all)));
  }, [ids.join()]);
  return ids.length === 0 ? none : photos;
}

const none: Photos = {};
