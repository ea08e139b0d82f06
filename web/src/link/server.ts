// The end of the link that talks to a Parlor server.
import { words } from "../shell/words";
import { type End, Refusal } from "./link";
import { Socket } from "./socket";
import type { Schemas } from "./types";

/** How long a request may take, in milliseconds. A hint or an analysis can queue behind other thinking. */
const patienceMs = 45_000;

const root = new URL("api/v1", document.baseURI).href;
const build = document.querySelector<HTMLMetaElement>('meta[name="parlor-build"]')?.content;

async function request(method: string, path: string, body?: unknown): Promise<unknown> {
  const silence = new Refusal(0, words.unreachable);
  const reply = await fetch(root + path, {
    method,
    signal: AbortSignal.timeout(patienceMs),
    keepalive: path.endsWith("/pause"), // sent as the page goes away
    ...(body !== undefined && {
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    }),
  }).catch(() => Promise.reject(silence));
  if (reply.status === 204) return undefined;
  // What is not JSON comes from a proxy, whose server is down.
  const answer = await reply.json().catch(() => Promise.reject(silence));
  if (!reply.ok) throw new Refusal(reply.status, answer.detail ?? words.unreachable);
  return answer;
}

export const end: End = {
  byLink: true,
  request,
  live: (table, follower) =>
    new Socket(`${root.replace(/^http/, "ws")}/tables/${encodeURIComponent(table)}/live`, follower),
  outdated: () =>
    request("GET", "/room").then(
      (room) => (room as Schemas["RoomInfo"]).build !== build,
      () => false,
    ),
};
