import { expect, openTable, settled, test } from "./fixtures";
import { drop, headline, log } from "./fixtures/table";

test.describe("in a browser set to Mexican Spanish", () => {
  test.use({ locale: "es-MX" });

  test("the page and the made-up name are Spanish, until Settings says otherwise", async ({ page }) => {
    await page.goto("");
    await expect(page.getByText("¿A qué jugamos?")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await page.locator(".home-me").click();
    await page.getByRole("button", { name: "Cambiar" }).click();
    await page.getByRole("radio", { name: "Búho" }).check();
    await expect(page.getByRole("textbox", { name: "Nombre" })).toHaveValue(/^Búho \S/);
    await page.keyboard.press("Escape");

    await page.getByLabel("Idioma").selectOption({ label: "日本語" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("せってい");
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await page.getByLabel("ことば").selectOption({ label: "自動（Español）" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ajustes");
  });

  test("a page loads only its own language and game, and a refusal brings its part", async ({ page }) => {
    const scripts: Promise<string>[] = [];
    page.on("response", (reply) => reply.url().endsWith(".js") && scripts.push(reply.text()));
    await openTable(page, "fourinarow", ["me", "bot:easy"]);
    await settled(page);
    const code = (await Promise.all(scripts)).join("");
    expect(code).toContain("Te toca");
    for (const other of ["Du bist dran", "What shall we play?", '"gofish.ask', '"review.title"'])
      expect(code.includes(other), other).toBe(false);

    await page.goto("join");
    await page.getByRole("textbox").fill("AAAAAA");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("mesa");
  });

  test("two people at one table each read their own, and a name stays text", async ({ page, browser }) => {
    const name = "<i>{n}</i> שרה";
    const other = await (await browser.newContext({ locale: "de-AT" })).newPage();
    await other.request.post("api/v1/players", { data: { name } });
    const id = await openTable(page, "fourinarow", ["me", "open"]);
    await other.request.post(`api/v1/tables/${id}/join`, { data: {} });
    await other.goto(`t/${id}`);
    await expect(headline(page)).toHaveText("Te toca");
    await drop("4", page);
    await expect(headline(other)).toHaveText("Du bist dran");
    await drop("3", other);
    await expect(log(page).last()).toContainText(`\u2068${name}\u2069`);
    await expect(log(page).last()).toContainText("columna 3");
    await expect(log(other).last()).toContainText(/^Du .*Spalte 3/);
    await other.context().close();
  });
});

test("a browser too old for Parlor gets a plain notice", async ({ page }) => {
  await page.goto("");
  await expect(page.getByText("What shall we play?")).toBeVisible();
  await expect(page.locator("#too-old")).toBeHidden();

  // To an old browser color-mix() is an unknown function, as this one is to a new browser.
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll("color-mix(", "unknown(") });
  });
  await page.reload();
  await expect(page.locator("#too-old")).toBeVisible();
  await expect(page.locator("#too-old")).toContainText(/too old.*zu alt.*Safari 16\.4/);
  await expect(page.getByText("What shall we play?")).toBeHidden();
});
