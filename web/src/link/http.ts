// Requests to a Parlor server.
import { language } from "../language";
import { type Problem, type Request, refusal, refusalOf } from "./link";

/** How long a request may take, in milliseconds. A hint or an analysis can queue behind other thinking. */
const patienceMs = 45_000;

/** Returns a request's method, and its address with the parameters in its path or else in its query. */
export function locate({ route, params }: Request): { method: string; url: URL } {
  const [method = "", pattern = ""] = route.split(" ");
  const path = pattern.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  const url = new URL(`api/v1${path}`, document.baseURI);
  for (const [name, value] of Object.entries(params)) {
    if (!pattern.includes(`{${name}}`)) url.searchParams.set(name, value);
  }
  return { method, url };
}

const silence = async (): Promise<never> => Promise.reject(await refusal(0, { id: "shell.unreachable" }));

/** Makes a request, and rejects with a Refusal. */
export async function send(request: Request, signal = AbortSignal.timeout(patienceMs)): Promise<unknown> {
  const { method, url } = locate(request);
  const reply = await fetch(url, {
    method,
    signal,
    keepalive: request.route.endsWith("/pause"), // sent as the page goes away
    headers: { "Accept-Language": language, "Content-Type": "application/json", ...request.headers },
    body: JSON.stringify(request.body),
  }).catch(silence);
  if (reply.status === 204) return undefined;
  if (reply.ok) return (request.file ? reply.blob() : reply.json()).catch(silence);
  // What is not a problem comes from a proxy, whose server is down.
  const problem: Partial<Problem> | null = await reply.json().catch(silence);
  if (!problem?.detail) return silence();
  throw await refusalOf({ ...problem, status: reply.status, detail: problem.detail });
}
