// Short names for the API's types, which are generated from Go's.
import type { components } from "./api.gen";

/** Every type of the API by name, each game's view and events among them. */
export type Schemas = components["schemas"];

export type Table = Schemas["Table"];
export type TableSeat = Schemas["SeatView"];
export type TableEvent = Schemas["Event"];
export type Appearance = Schemas["Face"];
export type Move = Schemas["Move"];
export type Pointer = Schemas["Mark"];
export type Reaction = Schemas["Reaction"];
export type Summary = Schemas["Summary"];
export type Player = Schemas["Player"];
export type Profile = Schemas["Profile"];
export type GameInfo = Schemas["Game"];
export type GameOption = Schemas["Option"];
export type Analysis = Schemas["Analysis"];
export type Arrangement = Schemas["Arrangement"];

/** What comes down a table's feed. */
export type Message =
  | { type: "table"; table: Table }
  | { type: "presence"; connected: boolean[] }
  | { type: "reaction"; reaction: Reaction }
  | { type: "gone" }
  | Schemas["Heartbeat"]
  | Schemas["SocketError"];
