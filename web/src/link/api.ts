// The room's API, typed. Pages use this and nothing below it.
import { end } from "./server";
import type { Advice, Arrangement, GameInfo, Player, Profile, Schemas, Summary, Table } from "./types";

/** A position at a table, which a request answers. */
type At = Pick<Table, "id" | "round" | "ply">;

const call = <T = void>(method: string, path: string, body?: unknown): Promise<T> =>
  end.request(method, path, body) as Promise<T>;
const get = <T>(path: string): Promise<T> => call("GET", path);
const post = <T = Table>(path: string, body?: unknown): Promise<T> => call("POST", path, body);

const table = (id: string): string => `/tables/${encodeURIComponent(id)}`;
const round = (id: string, n: number): string => `${table(id)}/rounds/${n}`;

export const api = {
  byLink: end.byLink,
  live: end.live,
  outdated: end.outdated,

  room: () => get<Schemas["RoomInfo"]>("/room"),
  unlock: (password: string) => post<void>("/room/unlock", { password }),
  games: () => get<{ games: GameInfo[] }>("/games").then(({ games }) => games),
  analyse: (game: string, query: Schemas["Query"]) =>
    post<Schemas["Analysis"]>(`/games/${game}/analysis`, query),

  me: () => get<Player>("/me"),
  newPlayer: (profile: Profile) => post<Player>("/players", profile),
  setProfile: (profile: Profile) => call<Player>("PATCH", "/me", profile),
  deleteMe: () => call("DELETE", "/me"),
  export: () => get<unknown>("/me/export"),
  newTransfer: () => post<Schemas["Transfer"]>("/me/transfer"),
  claim: (secret: string) => post<Player>("/players/claim", { secret }),
  tables: () => get<{ tables: Table[] }>("/me/tables").then(({ tables }) => tables),
  /** What the player keeps between rounds of a game, in that game's own shape. */
  kept: <T>(game: string) => get<T>(`/me/kept/${game}`),
  editKept: <T>(game: string, change: unknown) => post<T>(`/me/kept/${game}`, change),

  newTable: (arrangement: Arrangement) => post("/tables", arrangement),
  findCode: (code: string) => get<{ id: string }>(`/codes/${encodeURIComponent(code)}`),
  table: (id: string) => get<Table>(table(id)),
  arrange: (id: string, arrangement: Arrangement) => call<Table>("PUT", table(id), arrangement),
  join: (id: string, forKeeps: boolean) => post(`${table(id)}/join`, { forKeeps }),
  leave: (id: string) => post<void>(`${table(id)}/leave`),
  react: (id: string, name: string) => post<void>(`${table(id)}/reactions`, { name }),
  agree: (id: string, agrees: boolean) => post(`${table(id)}/agree`, { agrees }),
  pause: (id: string, paused: boolean) => post(`${table(id)}/pause`, { paused }),
  nameGuest: (id: string, seat: number, profile: Profile) =>
    call<Table>("PATCH", `${table(id)}/seats/${seat}`, profile),
  lend: (id: string, seat: number) => post(`${table(id)}/seats/${seat}/lend`),
  reclaim: (id: string, seat: number) => post(`${table(id)}/seats/${seat}/reclaim`),
  reissue: (id: string, seat: number) => post(`${table(id)}/seats/${seat}/reissue`),

  move: ({ id, round, ply }: At, move: string) => post(`${table(id)}/moves`, { round, ply, move }),
  hint: ({ id, round, ply }: At) => post<Advice>(`${table(id)}/hint`, { round, ply }),
  takeBack: ({ id, round, ply }: At) => post(`${table(id)}/takeback`, { round, ply }),
  resign: ({ id, round }: At) => post(`${table(id)}/resign`, { round }),
  rematch: ({ id, round }: At) => post(`${table(id)}/rematch`, { round }),

  rounds: (id: string, before: number) =>
    get<{ rounds: Summary[] }>(`${table(id)}/rounds?before=${before}`).then(({ rounds }) => rounds),
  record: (id: string, n: number) => get<Schemas["RoundRecord"]>(round(id, n)),
  review: (id: string, n: number) => get<Schemas["Review"]>(`${round(id, n)}/review`),
  frames: (id: string, n: number, eyes: number) =>
    get<{ frames: Schemas["Frame"][] }>(`${round(id, n)}/frames?eyes=${eyes}`).then(({ frames }) => frames),
  attempt: (id: string, n: number, tried: Schemas["Attempt"]) =>
    post<Schemas["Attempted"]>(`${round(id, n)}/attempts`, tried),
  practise: (id: string, n: number, from: Schemas["Retry"]) => post(`${round(id, n)}/practice`, from),
};
