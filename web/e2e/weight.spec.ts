import { readdirSync } from "node:fs";
import { expect, settled, test } from "./fixtures";

/** Returns the names of the folders in a folder of the repository. */
const foldersIn = (path: string) =>
  readdirSync(new URL(`../../${path}`, import.meta.url)).filter((name) => !name.includes("."));

/** In kilobytes of 1,000 bytes. A game without cards has the lower limit. */
const budgetOf = (game: string) => (["gofish", "memory", "triad"].includes(game) ? 250 : 120);

const cases = foldersIn("languages").flatMap((locale) =>
  foldersIn("web/src/games").map((game) => [locale, game]),
);

for (const [locale, game] of cases) {
  const budget = budgetOf(game);
  test(`${game} in ${locale} is at most ${budget} KB from an empty cache to its first move`, async ({
    browser,
    server,
  }) => {
    const context = await browser.newContext({ locale });
    const page = await context.newPage();
    const network = await context.newCDPSession(page);
    await network.send("Network.enable");
    const addresses: string[] = [];
    let bytes = 0;
    network.on("Network.requestWillBeSent", ({ request }) => addresses.push(request.url));
    network.on("Network.loadingFinished", ({ encodedDataLength }) => {
      bytes += encodedDataLength; // as sent: compressed, and with its headers
    });
    network.on("Network.webSocketFrameReceived", ({ response }) => {
      bytes += response.payloadData.length;
    });

    await page.goto("");
    await page.locator(`.tile:has(a[href$="g/${game}"]) .tile-play`).click();
    if (game === "triad") await page.locator(".triad-starts button").first().click(); // its tile leads to the ladder
    await settled(page);
    await page.evaluate(() =>
      Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
    );
    await context.close();

    console.log(`${game}, ${locale}: ${(bytes / 1000).toFixed(1)} KB in ${addresses.length} requests`);
    expect(bytes).toBeGreaterThan(30_000); // the font alone
    expect(bytes).toBeLessThanOrEqual(budget * 1000);
    expect(
      addresses.filter((address) => !address.startsWith(server.url) && !address.startsWith("data:")),
    ).toEqual([]);
  });
}
