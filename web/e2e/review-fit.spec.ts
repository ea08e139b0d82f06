// Which idea a review names depends on the round, so a tour of the screens may never meet the longest.
import { readdirSync, readFileSync } from "node:fs";
import { expect, sizes, test } from "./fixtures";
import { Tour } from "./fixtures/tour";

const catalogues = new URL("../../languages/", import.meta.url);

/** Rounds that are lost by a missed block. */
const rounds = {
  fourinarow: "1 2 1 2 1 3 1",
  gomoku: "h8 a1 i8 a15 j8 o1 k8 o15 l8",
  tictactoe: "a1 b2 b1 a2 c1",
};

function longestIdea(locale: string, game: string): string {
  const messages = JSON.parse(readFileSync(new URL(`${locale}/${game}.json`, catalogues), "utf8"));
  const ideas = Object.keys(messages).filter((id) => /\.idea/.test(id) && !id.endsWith("Meaning"));
  return ideas.reduce((a, b) => (messages[b].length > messages[a].length ? b : a));
}

for (const locale of readdirSync(catalogues).filter((name) => !name.includes("."))) {
  test.describe(locale, () => {
    test.use({ locale, viewport: sizes.small });

    test("the longest name of an idea leaves room for the move", async ({ page }) => {
      const post = async (path: string, data: object) =>
        (await page.request.post(`api/v1/${path}`, { data, failOnStatusCode: true })).json();
      await post("players", {});
      const tour = new Tour(page, locale);
      for (const [game, moves] of Object.entries(rounds)) {
        const { id } = await post("tables", { game, seats: ["me", "me"] });
        for (const [ply, move] of moves.split(" ").entries())
          await post(`tables/${id}/moves`, { round: 1, ply, move });
        await page.route(`**/tables/${id}/rounds/1/review*`, async (route) => {
          const json = await (await route.fetch()).json();
          for (const move of json.moves) move.ideaName = { id: longestIdea(locale, game), args: {} };
          await route.fulfill({ json });
        });
        await tour.visit(`t/${id}/review/1`, `${game}-idea`, "[data-phase=reviewed]");
        await expect(page.locator(".review-note")).toBeVisible();
        await tour.press(page.locator(".review-actions button").first());
        await tour.look(`${game}-idea-line`);
      }
      expect([...tour.faults]).toEqual([]);
    });
  });
}
