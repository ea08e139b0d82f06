// Addresses. A route is a path without a leading slash, such as "t/ID", and perhaps a query. The server
// names its root in <base href>, and routes hang below that. Where nobody has, as on a static host or a
// disk, there is only one page, and routes follow its "#/".
import { signal } from "@preact/signals";
import { onTravel, previousPage, pushPage, replacePage } from "./history";

const hashed = (document.querySelector("base")?.getAttribute("href") ?? "./") === "./";
const root = hashed ? `${location.href.split("#")[0]}#/` : document.baseURI;

export interface Route {
  parts: readonly string[];
  query: URLSearchParams;
}

function current(): Route {
  const url = new URL(`route:/${location.href.startsWith(root) ? location.href.slice(root.length) : ""}`);
  return { parts: url.pathname.split("/").filter(Boolean), query: url.searchParams };
}

export const route = signal(current());

/** Returns the full address of a route, for a link or for sharing. Links need nothing more. */
export function href(path: string): string {
  return root + path;
}

/** Opens a route. With `replace`, Back skips the one that is open now. */
export function go(path: string, { replace = false } = {}): void {
  (replace ? replacePage : pushPage)(href(path));
  route.value = current();
  if (!replace) scrollTo(0, 0);
}

/** Returns the route that the open page was opened from, unless the visit began here. */
export function previousRoute(): string | undefined {
  return previousPage()?.slice(root.length);
}

/** Loads the home page afresh, for when this browser has become someone else. */
export function restart(): void {
  history.replaceState(null, "", root);
  location.reload();
}

onTravel(() => {
  route.value = current();
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!plain || !link?.href.startsWith(root) || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  go(link.href.slice(root.length), { replace: link.rel === "prev" });
});
