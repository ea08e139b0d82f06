export type { TictactoeEvent as Event, TictactoeView as View } from "../../link/api.gen";
