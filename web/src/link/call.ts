import type { Request } from "./link";
import type { Arguments, FileRoute, Reply, Route } from "./routes";
import { end } from "./server";

/** Returns the request for a route, without the parameters that are undefined. */
export function request(route: string, params: object = {}, body?: unknown): Request {
  const given = Object.entries(params).filter(([, value]) => value !== undefined);
  return { route, params: Object.fromEntries(given.map(([name, value]) => [name, String(value)])), body };
}

/** Calls a route of the API, on a server or in the worker. It rejects with a Refusal. */
export function call<R extends Exclude<Route, FileRoute>>(
  route: R,
  ...[params, body]: Arguments<R>
): Promise<Reply<R>> {
  return end.request(request(route, params, body)) as Promise<Reply<R>>;
}

/** Calls a route that answers with a file. */
export function callForFile<R extends FileRoute>(route: R, ...[params, body]: Arguments<R>): Promise<Blob> {
  return end.request({ ...request(route, params, body), file: true }) as Promise<Blob>;
}
