import { readFileSync } from "node:fs";
import { expect, expectAccessible, shoot, test } from "./fixtures";
import { ownerPassword, Server } from "./fixtures/server";

test("the owner locks a name, recovers a player, takes a backup and deletes", async ({ page, visitor }) => {
  const [ada, newPhone] = [await visitor(), await visitor()];
  await ada.request.post("api/v1/players", { data: { name: "Rude Ada" } });
  await ada.request.post("api/v1/clubs", { data: { name: "Ada’s club" } });
  const button = (name: string | RegExp) => page.getByRole("button", { name });

  await page.goto("owner");
  await page.getByLabel("The owner’s password").fill("wrong");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("That is not the owner’s password.");
  await page.getByLabel("The owner’s password").fill(ownerPassword);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Parlor would now delete")).toBeVisible();
  await shoot(page, "owner-room");
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button("Download a backup").click()]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^SQLite format 3/);

  await page.getByRole("radio", { name: "Players" }).check();
  await page.getByLabel("Search by name").fill("RUDE a");
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await button(/Rude Ada.*last seen today/).press("Enter");
  await page.getByRole("textbox", { name: "Name" }).fill("Ada L.");
  await page.getByLabel("Lock the name").check();
  await shoot(page, "owner-player");
  await expectAccessible(page);
  await button("Save").click();
  await expect(button(/Ada L. Name locked/)).toBeFocused();

  await page.keyboard.press("Enter");
  await button("Make a recovery link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await newPhone.goto(link);
  await newPhone.getByRole("button", { name: "Yes, that’s me" }).click();
  await expect(newPhone.locator(".home-me")).toHaveText("Ada L.");

  await ada.goto("settings");
  await expect(ada.getByRole("dialog")).toContainText("A recovery link from the room’s owner was used");
  await shoot(ada, "owner-recovered");
  await ada.getByRole("button", { name: "I see" }).click();
  await ada.reload();
  await ada.locator(".identity button").click();
  await expect(ada.getByRole("dialog")).toContainText("has locked your name");
  await expect(newPhone.getByRole("dialog")).toHaveCount(0);

  await button("Delete this player").click();
  await expect(page.getByRole("dialog").last()).toContainText("Nobody else organises Ada’s club");
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.getByText("Nobody has such a name.")).toBeVisible();
  await expect(page.locator(".owner-rows")).toBeFocused();
  await button("Lock this page").click();
  await expect(page.getByLabel("The owner’s password")).toBeVisible();
});

test("the owner's page is missing without its flag, and needs no room's password", async ({ page }) => {
  const server = new Server(["--password", "marmalade"]);
  try {
    await server.start("--owner-password", "");
    await page.goto(`${server.url}owner`);
    await expect(page.getByRole("heading", { name: "Nothing here" })).toBeVisible();
    await expect(page.locator("input")).toHaveCount(0);
    await server.kill();
    await server.start();
    await page.reload();
    await page.getByLabel("The owner’s password").fill(ownerPassword);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Playing now" })).toBeVisible();
  } finally {
    await server.remove();
  }
});

for (const password of ["", "marmalade"]) {
  test(`a link opened in a fresh browser adds no player${password && ", behind a password"}`, async ({
    page,
    visitor,
  }) => {
    const server = new Server(["--password", password]);
    try {
      await server.start();
      const { request } = await visitor();
      const post = (path: string, data = {}) =>
        request.post(`${server.url}api/v1/${path}`, { data, headers: { "Parlor-Password": password } });
      await post("players", { name: "Ada" });
      const { secret } = await (await post("me/transfer")).json();
      await page.goto(`${server.url}claim#${secret}`);
      if (password) {
        await page.getByLabel("Password").fill(password);
        await page.keyboard.press("Enter");
      }
      await page.getByRole("button", { name: "Yes, that’s me" }).click();
      await expect(page.locator(".home-me")).toHaveText("Ada");

      await page.goto(`${server.url}owner`);
      await page.getByLabel("The owner’s password").fill(ownerPassword);
      await page.keyboard.press("Enter");
      await page.getByRole("radio", { name: "Players" }).check();
      await expect(page.getByRole("listitem")).toHaveText([/^Ada/]);
    } finally {
      await server.remove();
    }
  });
}
