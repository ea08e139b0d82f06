// The calls that several pages make, by short names. Any other goes straight through `call`.
import { call } from "./call";
import { end } from "./server";
import type { Arrangement, Profile, Schemas, Table } from "./types";

/** A position at a table, which a request answers. */
type At = Pick<Table, "id" | "round" | "ply">;

export const api = {
  byLink: end.byLink,
  store: end.store,
  live: end.live,
  outdated: end.outdated,

  room: () => call("GET /room"),
  unlock: (password: string) => call("POST /room/unlock", {}, { password }),
  games: () => call("GET /games").then(({ games }) => games),
  analyse: (game: string, query: Schemas["Query"]) => call("POST /games/{game}/analysis", { game }, query),

  me: () => call("GET /me"),
  newPlayer: (profile: Profile = {}) => call("POST /players", {}, profile),
  setProfile: (profile: Profile) => call("PATCH /me", {}, profile),
  deleteMe: () => call("DELETE /me"),
  export: () => call("GET /me/export"),
  newTransfer: () => call("POST /me/transfer"),
  claim: (secret: string) => call("POST /players/claim", {}, { secret }),
  tables: () => call("GET /me/tables").then(({ tables }) => tables),
  /** What the player keeps between rounds of a game, in that game's own shape. */
  kept: <T>(game: string) => call("GET /me/kept/{game}", { game }) as Promise<T>,
  editKept: <T>(game: string, change: unknown) =>
    call("POST /me/kept/{game}", { game }, change) as Promise<T>,

  newTable: (arrangement: Arrangement) => call("POST /tables", {}, arrangement),
  findCode: (code: string) => call("GET /codes/{code}", { code }),
  table: (id: string) => call("GET /tables/{id}", { id }),
  arrange: (id: string, arrangement: Arrangement & { version?: number }) =>
    call("PUT /tables/{id}", { id }, arrangement),
  join: (id: string, forKeeps: boolean) => call("POST /tables/{id}/join", { id }, { forKeeps }),
  leave: (id: string) => call("POST /tables/{id}/leave", { id }),
  react: (id: string, name: string) => call("POST /tables/{id}/reactions", { id }, { name }),
  agree: (id: string, agrees: boolean) => call("POST /tables/{id}/agree", { id }, { agrees }),
  pause: (id: string, paused: boolean) => call("POST /tables/{id}/pause", { id }, { paused }),
  nameGuest: (id: string, seat: number, profile: Profile) =>
    call("PATCH /tables/{id}/seats/{seat}", { id, seat }, profile),
  lend: (id: string, seat: number) => call("POST /tables/{id}/seats/{seat}/lend", { id, seat }),
  reclaim: (id: string, seat: number) => call("POST /tables/{id}/seats/{seat}/reclaim", { id, seat }),
  reissue: (id: string, seat: number) => call("POST /tables/{id}/seats/{seat}/reissue", { id, seat }),

  move: ({ id, round, ply }: At, move: string) =>
    call("POST /tables/{id}/moves", { id }, { round, ply, move }),
  hint: ({ id, round, ply }: At) => call("POST /tables/{id}/hint", { id }, { round, ply }),
  takeBack: ({ id, round, ply }: At) => call("POST /tables/{id}/takeback", { id }, { round, ply }),
  resign: ({ id, round }: At, seat: number) => call("POST /tables/{id}/resign", { id }, { round, seat }),
  rematch: ({ id, round }: At) => call("POST /tables/{id}/rematch", { id }, { round }),

  rounds: (id: string, before: number) =>
    call("GET /tables/{id}/rounds", { id, before }).then(({ rounds }) => rounds),
  record: (id: string, n: number) => call("GET /tables/{id}/rounds/{n}", { id, n }),
  attempt: (id: string, n: number, tried: Schemas["Attempt"]) =>
    call("POST /tables/{id}/rounds/{n}/attempts", { id, n }, tried),
  practise: (id: string, n: number, from: { ply: number; bot?: string }) =>
    call("POST /tables/{id}/rounds/{n}/practice", { id, n }, from),
};
