import { createContext } from "preact";
import { useFetched } from "../../board/pages/loaded";
import { callForFile } from "../../link/call";
import type { Pair } from "./types";

/** The address of each photo by its id. It is null for one that is gone or out of reach. */
export type Photos = Readonly<Record<string, string | null>>;

/** The photos of the cards on show. It is undefined while they are on their way. */
export const ShownPhotos = createContext<Photos | undefined>(undefined);

/** Reads a file as text, or as an address that holds all of it. */
export function readFile(file: Blob, as: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[as](file);
  });
}

const fetchPhoto = (id: string): Promise<string | null> =>
  callForFile("GET /photos/{id}", { id })
    .then((file) => readFile(file, "readAsDataURL"))
    .catch(() => null);

const idsIn = (pairs: readonly Pair[]): string[] => [
  ...new Set(pairs.flatMap(({ a, b }) => [a.photo ?? [], b.photo ?? []].flat())),
];

/** Fetches all the photos of some pairs at once, in the set's own order, which says nothing about where they lie. */
export const fetchPhotos = async (pairs: readonly Pair[]): Promise<Photos> =>
  Object.fromEntries(await Promise.all(idsIn(pairs).map(async (id) => [id, await fetchPhoto(id)])));

const none: Photos = {};

/** Returns the photos of some pairs, or undefined until the last has come. */
export function usePhotos(pairs: readonly Pair[] = []): Photos | undefined {
  const ids = idsIn(pairs).join();
  const { value } = useFetched(async () => (ids ? fetchPhotos(pairs) : none), ids);
  return ids ? value : none;
}
