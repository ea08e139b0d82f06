// The end of the link that talks to a Parlor server.
import { send } from "./http";
import { type End, type Request, refusal, refused } from "./link";
import { Live } from "./live";
import type { Schemas } from "./types";

const build = document.querySelector<HTMLMetaElement>('meta[name="parlor-build"]')?.content;

const room = (): Promise<Schemas["RoomInfo"]> =>
  send({ route: "GET /room", params: {} }) as Promise<Schemas["RoomInfo"]>;

const known = (): Promise<boolean> =>
  send({ route: "GET /me", params: {} }).then(
    () => true,
    (error) => !refused(error, 401),
  );

/** For each route that sets a cookie, whether the server now gets it back. Only the server can tell. */
const cookieArrives: Readonly<Record<string, () => Promise<boolean>>> = {
  "POST /players": known,
  "POST /players/claim": known,
  "POST /room/unlock": async () => !(await room()).locked,
};

async function request(request: Request): Promise<unknown> {
  const reply = await send(request);
  if ((await cookieArrives[request.route]?.()) === false)
    throw await refusal(412, { id: "server.cookiesBlocked" });
  return reply;
}

export const end: End = {
  byLink: true,
  request,
  live: (id, follower) => new Live(id, follower),
  outdated: () =>
    room().then(
      (room) => room.build !== build,
      () => false,
    ),
};
