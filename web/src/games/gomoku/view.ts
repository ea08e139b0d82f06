export type { GomokuEvent as Event, GomokuView as View } from "../../link/api.gen";

export type Colour = "black" | "white";

/** How many lines cross the board each way. */
export const side = 15;

/** Whether a move is one of Swap2's choices, which place no stone. */
export const isChoice = (move: string): boolean => !/\d/.test(move);
