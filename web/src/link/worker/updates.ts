// The page's half of working offline. The other half is site/service-worker.ts.
import { unstored } from "./shelf";

/** Names the files that this page was built with. parlor.html has none: it is one file, and never updates. */
const build = document.querySelector<HTMLMetaElement>('meta[name="parlor-build"]')?.content;

/** Absent on plain HTTP or where storage is blocked. The site then still plays, but is not kept. */
const workers = ((): ServiceWorkerContainer | undefined => {
  try {
    return build ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
})();

/** Switches to a newer version of the site, if all of one has arrived. */
async function adopt(): Promise<void> {
  const registration = await workers?.getRegistration();
  const waiting = registration?.waiting;
  if (!waiting) {
    registration?.update().catch(() => {}); // for next time; offline there is nothing to find
    return;
  }
  await new Promise((resolve) => {
    workers?.addEventListener("controllerchange", resolve, { once: true });
    waiting.postMessage("take over");
  });
}

/** Reports whether a reload would bring a newer site, and lose nothing. */
export async function outdated(): Promise<boolean> {
  if (!build || unstored.value) return false;
  try {
    await adopt();
    const page = await fetch("./", { cache: "no-cache" });
    return page.ok && !(await page.text()).includes(build);
  } catch {
    return false;
  }
}

/** Keeps the site for use offline, and calls `changed` whenever another version may have taken over. */
export function keepOffline(changed: () => void): void {
  workers?.addEventListener("controllerchange", changed);
  workers?.register("sw.js").catch(() => {}); // storage is blocked, which the shelf reports
  // Some browsers ask the player about this, so only an installed site does.
  // On iOS the media query can be false for an installed site, which says so on the navigator.
  const onHomeScreen = "standalone" in navigator && navigator.standalone === true;
  if (onHomeScreen || matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();
}
