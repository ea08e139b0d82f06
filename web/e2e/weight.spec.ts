import { expect, settled, test } from "./fixtures";
import { button } from "./fixtures/table";

/** In kilobytes of 1,000 bytes. */
const budgets = { "Tic-tac-toe": 120, "Four in a Row": 120, "Go Fish": 250, Memory: 250, Triad: 250 };

for (const [game, budget] of Object.entries(budgets)) {
  test(`${game} is at most ${budget} KB from an empty cache to its first move`, async ({
    page,
    context,
    server,
  }) => {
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
    await button(page, `Play ${game}`).click();
    await settled(page);
    await page.evaluate(() =>
      Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
    );

    console.log(`${game}: ${(bytes / 1000).toFixed(1)} KB in ${addresses.length} requests`);
    expect(bytes).toBeGreaterThan(30_000); // the font alone
    expect(bytes).toBeLessThanOrEqual(budget * 1000);
    expect(
      addresses.filter((address) => !address.startsWith(server.url) && !address.startsWith("data:")),
    ).toEqual([]);
  });
}
