import type { AnyGame } from "../shell/board";

/** Every game's client, each fetched when it is first needed. */
export const games: Record<string, () => Promise<{ default: AnyGame }>> = {
  tictactoe: () => import("./tictactoe"),
  fourinarow: () => import("./fourinarow"),
  gofish: () => import("./gofish"),
  triad: () => import("./triad"),
  memory: () => import("./memory"),
};
