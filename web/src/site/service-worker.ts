// Keeps the site for use offline. Each version has a cache of its own, which is filled whole or not at all and
// is all that its pages are served from, so an update never mixes old and new files.

/** From the build: this version's name, and the SHA-256 of each of its files but the page. */
declare const site: { build: string; files: Record<string, string> };

// The little that is used of a service worker's own types, which cannot be loaded beside the DOM's.
declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(
  type: "install" | "activate" | "message" | "fetch",
  listener: (event: {
    request: Request;
    waitUntil(work: Promise<unknown>): void;
    respondWith(response: Promise<Response>): void;
  }) => void,
): void;

const { scope } = registration;

/** One origin can hold several sites, which must leave each other's caches alone. */
const family = `parlor ${scope} `;
const cacheName = family + site.build;

/** Fails if the host is halfway through an update. The browser then keeps the old version, and tries again later. */
async function install(): Promise<void> {
  const page = await fetch(scope, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(site.build)) throw new Error("the page is of another version");
  const cache = await caches.open(cacheName);
  await cache.addAll(
    Object.entries(site.files).map(([path, hash]) => new Request(path, { integrity: `sha256-${hash}` })),
  );
  await cache.put(scope, page);
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});

export {};
