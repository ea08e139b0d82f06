// What the shell knows about the games.

import type { AnyGame, Tile } from "../board/contract";
import { refreshOrFail } from "../board/pages/refresh";
import { games } from "../games/games";
import { lookup, t } from "../language";
import { api } from "../link/api";
import { Refusal } from "../link/link";
import type { GameInfo } from "../link/types";

/** Returns a game's tile, or throws the refusal for an address that names no game. */
export function tileOf(id: string): Tile {
  const tile = Object.hasOwn(games, id) ? games[id] : undefined;
  if (!tile) throw new Refusal(404, t("shell.missingDetail"));
  return tile;
}

/** Returns a game's name. */
export function nameOf(id: string): string {
  return games[id]?.name ?? id;
}

/** Fetches a game's client. */
export async function loadGame(id: string): Promise<AnyGame> {
  return (await tileOf(id).load().catch(refreshOrFail)).default;
}

let declared: GameInfo[] | undefined;

/** Fetches what a game declares in Go: its seats, bots and options. */
export async function loadInfo(id: string): Promise<GameInfo> {
  declared ??= await api.games();
  const info = declared.find((game) => game.id === id);
  if (!info) throw new Refusal(404, t("shell.missingDetail"));
  return info;
}

/** Returns the word for a level that every game shares. */
export function levelName(bot: string): string {
  return lookup(`shell.level.${bot}`) ?? bot;
}

/** Returns a game's word for a bot's level. */
export function levelOf(game: AnyGame, bot: string): string {
  return game.bots?.[bot]?.label ?? levelName(bot);
}
