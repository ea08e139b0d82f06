// Requests in the owner's name. The password is only ever in this page's memory.
import { signal } from "@preact/signals";
import { request } from "../../link/call";
import { send } from "../../link/http";
import { type Request, refused } from "../../link/link";
import type { Arguments, FileRoute, Reply, Route } from "../../link/routes";

type OwnerRoute = Exclude<Extract<Route, `${string} /owner/${string}`>, FileRoute>;

/** The owner's password, once the room has taken it. */
export const password = signal("");

/** A header holds bytes, so letters beyond ASCII go as their UTF-8. */
function signed(unsigned: Request, given: string): Request {
  const bytes = String.fromCharCode(...new TextEncoder().encode(given));
  return { ...unsigned, headers: { "Parlor-Owner-Password": bytes } };
}

/** Keeps a password if the room takes it, and otherwise rejects with a Refusal. */
export async function signIn(given: string): Promise<void> {
  await send(signed(request("GET /owner/players", { limit: 1 }), given));
  password.value = given;
}

/** Goes back to asking for the password if it has changed, which would otherwise count as guess after guess. */
function signOutIfRefused(error: unknown): never {
  if (refused(error, 401)) password.value = "";
  throw error;
}

/** Is `call` for the owner's routes. */
export function ask<R extends OwnerRoute>(route: R, ...[params, body]: Arguments<R>): Promise<Reply<R>> {
  const reply = send(signed(request(route, params, body), password.value));
  return reply.catch(signOutIfRefused) as Promise<Reply<R>>;
}

/** Fetches a backup, for however long that takes. */
export function fetchBackup(): Promise<Blob> {
  const backup = signed({ ...request("GET /owner/backup"), file: true }, password.value);
  return send(backup, new AbortController().signal).catch(signOutIfRefused) as Promise<Blob>;
}
