import { loadGame, loadInfo } from "../catalog";
import { arrive } from "../player";
import type { LoadedGame } from "./plan";

/** Fetches all that the form needs for a game. */
export async function loadForSetup(id: string): Promise<LoadedGame> {
  const [game, info] = await Promise.all([loadGame(id), loadInfo(id), arrive()]);
  return { game, info };
}
