// Parlor on a network that lets little through.
import type { Page } from "@playwright/test";
import { test as base, expect, expectAccessible, openTable, shoot } from "./fixtures";
import { SchoolProxy } from "./fixtures/proxy";
import { button, drop, headline, log } from "./fixtures/table";

const test = base.extend<{ school: SchoolProxy }>({
  school: async ({ server }, use) => {
    const school = await new SchoolProxy().start(server.url);
    await use(school);
    school.stop();
  },
});

async function named(page: Page, name: string, home = ""): Promise<Page> {
  await page.request.post(`${home}api/v1/players`, { data: { name } });
  return page;
}

test("behind a proxy that drops upgrades a friend plays, and returns to a socket when one works", async ({
  page: ada,
  visitor,
  school,
}) => {
  const id = await openTable(await named(ada, "Ada"), "fourinarow", ["me", "open"]);
  const bo = await named(await visitor(), "Bo", school.url);
  await bo.goto(`${school.url}t/${id}`);
  await button(bo, "Join").click();
  await drop("123", ada, bo);
  await expect(log(bo)).toHaveCount(3);
  await expect(ada.locator(".plate").last()).not.toContainText("away");
  await ada.request.post(`api/v1/tables/${id}/reactions`, { data: { name: "laugh" } });
  await expect(bo.getByAltText(/Ada/)).toBeVisible();

  await bo.goto(school.url);
  await expect(ada.locator(".plate").last()).toContainText("away");
  await bo.goBack();
  await expect(headline(bo)).toHaveText("Your turn");
  expect(school.sockets.size).toBe(0);

  school.passesSockets = true;
  await bo.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => [school.sockets.size, school.polls.size]).toEqual([1, 0]);
  await drop("45", bo, ada);
  await expect(log(bo)).toHaveCount(5);
});

test("blocked cookies are named as the cause", async ({ page: ada, visitor, school }) => {
  const id = await openTable(ada, "fourinarow", ["me", "open"]);
  const page = await visitor();
  school.passesCookies = false;
  const cause = page.getByText("Cookies are blocked for this site");
  await page.goto(school.url);
  await page.getByRole("button", { name: "Play Four in a Row" }).click();
  await expect(cause).toBeVisible();
  await page.goto(`${school.url}t/${id}`);
  await expect(cause).toBeVisible();
  await expectAccessible(page);
  await shoot(page, "cookies");
  school.passesCookies = true;
  await button(page, "Try again").click();
  await expect(button(page, "Join")).toBeVisible();
});

test("the page for a server out of reach has its picture", async ({ page, context }) => {
  await page.goto("");
  await expect(page.getByRole("button", { name: "Play Four in a Row" })).toBeVisible();
  await context.setOffline(true);
  await page.getByRole("link", { name: "Options for Triad" }).click();
  await expect(button(page, "Try again")).toBeVisible();
  await page.locator("main img").evaluate((picture: HTMLImageElement) => picture.decode());
  await shoot(page, "out-of-reach");
});

test.describe("in Spanish", () => {
  test.use({ locale: "es-MX" });

  test("an invitation's preview is in the language of whoever sent it", async ({ page, request }) => {
    await openTable(await named(page, "Ada"), "fourinarow", ["me", "open"]);
    const link = await page.locator(".share input").inputValue();
    const preview = await request.get(link, { headers: { "Accept-Language": "en" } });
    expect(await preview.text()).toContain("Ada te invita a jugar: Cuatro en raya");
  });
});
