import { useRef } from "preact/hooks";
import type { Options } from "../../board/contract";
import { useFetched } from "../../board/pages/loaded";
import { api } from "../../link/api";
import type { BestTime, BestTimes, View } from "./types";

export const fetchTimes = async (): Promise<BestTime[]> => (await api.kept<BestTimes>("memory")).times;

/** Returns the player's best time on this kind of board, in milliseconds, and reads it again after a win. */
export function useBest(view: View, options: Options, wanted: boolean): number | undefined {
  const { value } = useFetched(async () => (wanted ? fetchTimes() : []), `${wanted} ${view.tookMs}`);
  const kind = ["mode", "match", "faces", "swaps"] as const;
  const shown = useRef<BestTime[]>([]); // stays up while it is read again
  shown.current = value ?? shown.current;
  return shown.current.find((time) => kind.every((field) => time[field] === options[field]))?.ms;
}
