import { readdirSync, readFileSync, statSync } from "node:fs";
import type { Page } from "@playwright/test";
import { board, expect, expectAccessible, settled, shoot } from "./fixtures";
import { finish, folder, kept, start, stored, test, visit } from "./fixtures/site";

const moves = (page: Page) => page.locator(".log li");
const cell = (page: Page, index: number) => board(page).getByRole("button").nth(index);

/** Starts tic-tac-toe for two on one screen. */
async function startHere(page: Page): Promise<void> {
  await visit(page, "g/tictactoe?with=friends");
  await page.getByRole("button", { name: "Play", exact: true }).click({ timeout: 60_000 });
  await settled(page);
}

test("the engine, with its book, weights and puzzles, is at most 1.8 MB", async ({ built: _ }) => {
  const assets = new URL("assets/", folder);
  const [engine] = readdirSync(assets).filter((name) => name.endsWith(".xz"));
  const unpacker = 20_000; // the worker's script, compressed, which travels inside the page's
  expect(statSync(new URL(`${engine}`, assets)).size + unpacker).toBeLessThanOrEqual(1_800_000);
});

test("after one visit every game plays with the network off", async ({ page, context, host }) => {
  test.slow();
  await page.goto("");
  await kept(page);
  const devtools = await context.newCDPSession(page);
  expect(await devtools.send("Page.getAppManifest")).toMatchObject({ errors: [], data: /standalone/ });
  host.stop();
  await context.setOffline(true);
  await page.reload();

  for (const game of ["Tic-tac-toe", "Four in a Row", "Go Fish", "Triad", "Memory"]) {
    await start(page, game);
    await finish(page, game);
  }
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator('[data-phase="reviewed"]')).toBeVisible({ timeout: 60_000 });

  await visit(page, "");
  await page.reload();
  await expect(page.locator(".home-tables li")).toHaveCount(5);
  await page.getByRole("link", { name: "Play by link" }).click();
  await expect(page.getByText("parlor --lan")).toBeVisible();
  await shoot(page, "site-link");
});

test("parlor.html plays from a disk, and remembers", async ({ page, context, built: _ }) => {
  await context.setOffline(true);
  await page.goto(new URL("parlor.html", folder).href);
  await start(page, "Four in a Row");
  await finish(page, "Four in a Row");
  const count = await moves(page).count();
  await page.reload();
  expect(await settled(page)).toBe("over");
  await expect(moves(page)).toHaveCount(count);
});

test("the home page shows progress while the engine loads, and a failed load is tried again", async ({
  page,
  host,
}) => {
  let arrive = (_: Buffer) => {};
  const arrival = new Promise<Buffer>((resolve) => {
    arrive = resolve;
  });
  host.edit = (path, data) => (path.endsWith(".xz") ? arrival : data);
  await page.goto("");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.getByRole("button", { name: "Play Tic-tac-toe" }).click();
  await shoot(page, "site-loading");
  arrive(Buffer.from("half a file"));
  await expect(page.locator(".toast")).toContainText("could not be loaded");
  host.edit = (_, data) => data;
  await start(page, "Tic-tac-toe");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("an engine that stops is started again, with nothing lost", async ({ page }) => {
  await page.goto("");
  await startHere(page);
  await cell(page, 4).click();
  await settled(page);
  const restarted = page.waitForEvent("worker");
  await page.workers()[0]?.evaluate(() => void setTimeout(() => reportError(new Error("out of memory"))));
  await restarted;
  await cell(page, 0).click();
  await expect(moves(page)).toHaveText([/b2/, /a1/]);
});

test("two tabs are one player, and racing moves leave one record", async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto(""), other.goto("")]);
  await startHere(page);
  await visit(other, new URL(page.url()).hash.slice(2));
  await settled(other);

  // Both taps are made at ply 0, at the same instant.
  const at = Date.now() + 500;
  await Promise.all(
    [page, other].map((tab, i) =>
      cell(tab, i).evaluate((button: HTMLElement, at) => {
        while (Date.now() < at);
        button.click();
      }, at),
    ),
  );
  await expect(moves(page).first()).toBeAttached();
  await finish(other, "Tic-tac-toe");
  await expect(page.locator('[data-phase="over"]')).toBeVisible();
  expect(await moves(page).allTextContents()).toEqual(await moves(other).allTextContents());
  const keys = Object.keys(await stored(page));
  expect(keys.filter((key) => /^(player|round)\//.test(key))).toHaveLength(2);
});

test("when storage fills, play goes on and what was stored stays whole", async ({ page }) => {
  await page.goto("");
  await startHere(page);
  await cell(page, 4).click();
  await settled(page);
  const before = await stored(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await cell(page, 0).click();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await shoot(page, "site-full");
  await expectAccessible(page);
  await page.getByRole("button", { name: "OK", exact: true }).click();
  await finish(page, "Tic-tac-toe");
  expect(await stored(page)).toEqual(before);
});

test("with storage blocked, play goes on", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, "serviceWorker", { get });
  });
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("not letting Parlor save", { timeout: 60_000 });
  await page.getByRole("button", { name: "OK", exact: true }).click();
  await startHere(page);
  await cell(page, 0).click();
  await expect(moves(page).last()).toContainText("a1");
});

test("a store that the first version wrote is opened, played on and reviewed", async ({ page }) => {
  const documents = JSON.parse(
    readFileSync(new URL("../../internal/worker/testdata/store-1.json", import.meta.url), "utf8"),
  );
  await page.goto("manifest.json");
  await page.evaluate((documents: Record<string, string>) => {
    const opening = indexedDB.open("parlor", 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("documents");
      for (const [key, text] of Object.entries(documents)) store.put(text, key);
    };
    return new Promise((resolve) => opening.addEventListener("success", resolve));
  }, documents);

  await page.goto("");
  await expect(page.locator(".home-tables li")).toHaveCount(5, { timeout: 60_000 });
  await page.locator(".home-tables li", { hasText: "Triad" }).getByRole("link").first().click();
  await expect(moves(page).nth(3)).toBeAttached();
  await finish(page, "Triad");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator('[data-phase="reviewed"]')).toBeVisible({ timeout: 60_000 });
  expect(page.url()).toMatch(/review\/2(\?move=\d+)?$/);
});

test("an update is taken whole or not at all", async ({ page, host }) => {
  await page.goto("");
  await kept(page);
  const build = () => page.locator('meta[name="parlor-build"]').getAttribute("content");
  const old = `${await build()}`;
  const update = () =>
    page.evaluate(async () => {
      const worker = (await (await navigator.serviceWorker.ready).update())?.installing;
      while (worker?.state === "installing")
        await new Promise((changed) => worker.addEventListener("statechange", changed));
      return worker?.state;
    });
  const renewed = (path: string, data: Buffer) =>
    /^(sw\.js|index\.html)$/.test(path) ? String(data).replaceAll(old, "the-next-build") : data;

  host.edit = (path, data) => (path.endsWith(".css") ? "from another version" : renewed(path, data));
  expect(await update()).toBe("redundant");
  await page.reload();
  expect(await build()).toBe(old);

  host.edit = renewed;
  await expect
    .poll(
      async () => {
        await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))).catch(() => {});
        return build();
      },
      { timeout: 60_000 },
    )
    .toBe("the-next-build");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});
