// Every screen, on the smallest phone: no English bypasses the catalogue, and the longest and the widest
// language fit.
import { readdirSync } from "node:fs";
import { test as base, expect, sizes } from "./fixtures";
import { ownerPassword, Server } from "./fixtures/server";
import { Tour } from "./fixtures/tour";

const games = readdirSync(new URL("../src/games", import.meta.url)).filter((name) => !name.includes("."));

const test = base.extend({
  tour: async ({ page, locale }, use) => {
    await page.request.post("api/v1/players", { data: { name: "Оля" } });
    const tour = new Tour(page, locale);
    await use(tour);
    expect([...tour.faults].map(([fault, screen]) => `${screen}: ${fault}`)).toEqual([]);
  },
});

async function post(page, path: string, data = {}) {
  const reply = await page.request.post(`api/v1/${path}`, { data });
  expect(reply.ok(), await reply.text()).toBe(true);
  return reply.json();
}

/** Makes up to `moves` moves through the API, well or badly as it happens, and waits for the bot's answers. */
async function play(page, id: string, moves: number): Promise<void> {
  for (let made = 0; ; ) {
    const { status, legal, round, ply } = await (await page.request.get(`api/v1/tables/${id}`)).json();
    if (status === "over" || (made === moves && legal.length > 0)) return;
    if (legal.length === 0) continue;
    const move = legal[(made++ * 7 + (made >> 2)) % legal.length];
    await post(page, `tables/${id}/moves`, { round, ply, move });
  }
}

for (const locale of ["en-XA", "de", "ja"]) {
  test.describe(locale === "en-XA" ? "no English in" : `${locale} fits in`, () => {
    test.use({ locale, viewport: sizes.small });

    for (const game of games) {
      test(game, async ({ page, tour }) => {
        await tour.visit(`g/${game}`, `${game}-setup`, "form");
        await page.locator("details").evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
        await tour.pressEach("form input[type=radio]", `${game}-choice`);

        const { id } = await post(page, "tables", { game, seats: ["me", "bot:medium"] });
        await play(page, id, 2);
        await tour.visit(`t/${id}`, `${game}-table`, "[data-phase=move]");
        await tour.pressEach(".board-head button", `${game}-sheet`);
        await tour.press(page.locator(".board-dock .actions button").first());
        await page.locator(".status[data-tone=hint]").waitFor();
        await tour.look(`${game}-hint`);

        await page.goto("about:blank");
        await play(page, id, Number.POSITIVE_INFINITY);
        await tour.visit(`t/${id}`, `${game}-over`, "[data-phase=over]");

        await tour.visit(`t/${id}/review/1`, `${game}-review`, "[data-phase=reviewed]");
        await tour.press(page.locator(".review-actions button").first());
        await tour.look(`${game}-lesson`);
        const slider = page.locator(".review-graph input");
        for (const frame of ["0", "3", "4", "5", await slider.getAttribute("max")]) {
          await slider.fill(frame);
          await tour.look(`${game}-review-${frame}`);
        }

        for (const route of [...tour.links].filter((route) => new RegExp(`^g/${game}/\\w+$`).test(route))) {
          const analysis = route.endsWith("analysis");
          await tour.visit(
            route,
            route.slice(2).replace("/", "-"),
            analysis ? "[data-phase=move], .analysis-broken" : "h1",
          );
          if (analysis) await tour.pressEach(".analysis-actions button:last-child", `${game}-position`);
        }
        await tour.visit("", `${game}-home`, ".home-tables");
      });
    }

    test("the owner's page", async ({ page, tour }) => {
      const room = new Server(); // its own, since the page shows every name in it
      await room.start();
      try {
        const make = async (path: string, data: object) =>
          (await page.request.post(`${room.url}api/v1/${path}`, { data })).json();
        await make("players", { name: "Оля" });
        await make("clubs", { name: "Шахматы" });
        await make("sets", { name: "Числа", text: "один = 1\nдва = 2" });
        await make("tables", { game: "gofish", seats: ["me", "me"] });
        const { id } = await make("tables", { game: "tictactoe", seats: ["me", "me"] });
        await make(`tables/${id}/resign`, { round: 1, seat: 1 });

        await tour.visit(`${room.url}owner`, "owner-door", "input");
        await page.locator("input").fill(ownerPassword);
        await page.keyboard.press("Enter");
        await page.locator("[role=status] .owner-figures").waitFor();
        await tour.look("owner-room");
        for (const section of [1, 2, 3]) {
          await tour.press(page.locator("input[type=radio]").nth(section));
          await tour.look(`owner-list-${section}`);
          await tour.pressEach(".owner-list button", `owner-sheet-${section}`);
        }
      } finally {
        await room.remove();
      }
    });

    test("the pages around the games", async ({ page, tour, visitor }) => {
      await tour.visit("", "home", ".home-me");
      const linked = [...tour.links].filter((route) => /^\w+$/.test(route) && route !== "settings");
      for (const route of [...linked, "claim", "nowhere", "t/nosuchtable", "settings"])
        await tour.visit(route, route.replace("/", "-"));
      await tour.pressEach("main button", "settings");

      const waiting = await post(page, "tables", {
        game: "gofish",
        seats: ["me", "open", "open", "bot:easy"],
      });
      await tour.visit(`t/${waiting.id}`, "waiting", "[data-phase]");
      const host = await visitor();
      await post(host, "players", { name: "Ян" });
      const invited = await post(host, "tables", { game: "triad", seats: ["me", "open"] });
      await tour.visit(`t/${invited.id}`, "invitation");
      const shared = await post(page, "tables", { game: "gofish", seats: ["me", "me"] });
      await tour.visit(`t/${shared.id}`, "cover", "[data-phase=cover]");

      const { id } = await post(page, "tables", { game: "fourinarow", seats: ["me", "bot:easy"] });
      await play(page, id, 2);
      await tour.visit(`t/${id}`, "table", "[data-phase=move]");
      await tour.pressEach("dialog .menu button", "menu", page.locator(".board-head button").last());
      await tour.visit(`t/${id}/change`, "change", "form");
    });
  });
}
