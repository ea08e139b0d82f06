import type { Schemas } from "../../link/types";

export type Club = Schemas["Club"];
export type Member = Schemas["Member"];
export type Door = Schemas["Door"];
export type Lobby = Schemas["Lobby"];
export type Wall = Schemas["Wall"];
export type Tournament = Schemas["Tournament"];
export type Standing = Tournament["standings"][number];
export type Pairing = Tournament["boards"][number];
export type Format = Tournament["format"];
