import type { Tile } from "../board/contract";
import { fourinarow } from "./fourinarow/tile";
import { gofish } from "./gofish/tile";
import { gomoku } from "./gomoku/tile";
import { memory } from "./memory/tile";
import { tictactoe } from "./tictactoe/tile";
import { triad } from "./triad/tile";

/** Every game by its id, in the order of the home page. */
export const games: Readonly<Record<string, Tile>> = { tictactoe, fourinarow, gomoku, gofish, memory, triad };
