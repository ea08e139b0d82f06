import { writeFileSync } from "node:fs";
import { test as base, expect } from "./fixtures";
import { Firefox } from "./fixtures/firefox";

const test = base.extend({
  firefox: [
    async ({ server }, use) => {
      const firefox = new Firefox();
      try {
        await firefox.start();
        await firefox.goto(server.url);
        await firefox.find(".home-me");
        await firefox.evaluate(() => localStorage.setItem("parlor.speed", '"instant"'));
        await use(firefox);
      } finally {
        await firefox.stop();
      }
    },
    { scope: "worker" },
  ],
  // These tests need no Chromium.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  context: ({}, use) => use(undefined),
});

test.afterEach(({ firefox }) => expect(firefox.faults.splice(0)).toEqual([]));

async function shoot(firefox: Firefox, name: string): Promise<void> {
  if (process.env.SHOTS)
    writeFileSync(`${process.env.SHOTS}/firefox-${name}.png`, await firefox.screenshot(), "base64");
}

async function openTable(firefox: Firefox, home: string, table: object): Promise<void> {
  const { id } = await firefox.evaluate(async (table) => {
    const request = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(table),
    };
    return (await fetch("api/v1/tables", request)).json();
  }, table);
  await firefox.goto(`${home}t/${id}`);
  await firefox.find("[data-phase=move]");
}

test("Firefox plays a round and reviews it", async ({ firefox, server }) => {
  await openTable(firefox, server.url, { game: "fourinarow", seats: ["me", "me"] });
  for (const [ply, column] of [..."1212121"].entries()) {
    await firefox.click(`.stage button[aria-label^="Column ${column}"]`);
    await expect
      .poll(() => firefox.evaluate(() => document.querySelectorAll(".board-aside li").length))
      .toBeGreaterThan(ply);
    await firefox.find("[data-phase=move], [data-phase=over]");
  }
  await firefox.find("[data-phase=over]");
  await shoot(firefox, "over");
  await firefox.click('.board-dock a[href*="review"]');
  await firefox.find("[data-phase=reviewed]");
  await shoot(firefox, "review");
});

test("Firefox draws every game", async ({ firefox, server }) => {
  const { games } = await (await fetch(`${server.url}api/v1/games`)).json();
  for (const { id } of games) {
    await openTable(firefox, server.url, { game: id, seats: ["me", "bot:easy"] });
    expect((await firefox.find(".stage button")).height, id).toBeGreaterThan(10);
    await shoot(firefox, id);
  }
});

test("Firefox draws a dialog in each theme's colour", async ({ firefox, server }) => {
  for (const [theme, surface] of Object.entries({ dark: [0x31, 0x23, 0x27], light: [0xff, 0xfc, 0xf5] })) {
    await firefox.evaluate((theme) => localStorage.setItem("parlor.theme", `"${theme}"`), theme);
    await firefox.goto(`${server.url}settings`);
    await firefox.click(".identity button");
    const { x, y, height } = await firefox.find("dialog[open]");
    await expect.poll(() => firefox.colourAt(x + 6, y + height / 2)).toEqual(surface);
    await shoot(firefox, theme);
  }
});

test("Firefox shows the face of a turned Memory card", async ({ firefox, server }) => {
  await openTable(firefox, server.url, { game: "memory", seats: ["me", "me"] });
  await firefox.find('[data-opening="done"]');
  await firefox.click('.stage button[aria-label^="Card 1,"]');
  const { x, y, width, height } = await firefox.find(".stage [data-up]");
  // A face is paper in its corners. A back is green there, and so is the table behind a face that is not drawn.
  const red = async () => (await firefox.colourAt(x + width * 0.1, y + height * 0.1))[0];
  await expect.poll(red).toBeGreaterThan(200);
});
