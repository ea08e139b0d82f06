// Short names for the game's types, which are generated from Go's.
export type {
  MemoryBestTime as BestTime,
  MemoryBestTimes as BestTimes,
  MemoryCard as Card,
  MemoryEvent as Event,
  MemoryView as View,
  Pair,
  Side,
} from "../../link/api.gen";
