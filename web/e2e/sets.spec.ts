import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import {
  board,
  expect,
  expectAccessible,
  expectFits,
  openTable,
  settled,
  shoot,
  sizes,
  test,
} from "./fixtures";
import { begun, card, cards, playMemory } from "./fixtures/memory";

const list = (name: string) =>
  fileURLToPath(new URL(`../../internal/sets/wordlist/testdata/${name}`, import.meta.url));
const words = (page: Page) => page.getByRole("textbox", { name: "Words" });
const previewed = (page: Page) => page.locator(".sets-cards .memory-words");
const chooseList = (page: Page, name: string) =>
  page.locator('[type=file][accept*="csv"]').setInputFiles(list(name));
const save = (page: Page) => page.getByRole("button", { name: "Save the set" }).click();
const animals = ["el perro", "dog", "la araña", "spider", "el pájaro", "bird", "el ratón", "mouse, rat"];
const untimed = { mode: "custom", seconds: 0 };

async function makeSet(page: Page, data: object): Promise<string> {
  await page.request.post("api/v1/players", { data: {} });
  return (await (await page.request.post("api/v1/sets", { data })).json()).id;
}

/** Returns a wide JPEG, red on the left and blue on the right, whose camera noted a quarter turn to the right. */
async function sidewaysPhoto(page: Page): Promise<Buffer> {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 600 });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    for (const [i, fillStyle] of ["red", "blue"].entries())
      Object.assign(pen, { fillStyle }).fillRect(600 * i, 0, 600, 600);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1] ?? "", "base64");
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** Returns the colours at the top and at the bottom of the first photo in the preview. */
const colours = (page: Page) =>
  page
    .locator(".sets-cards img")
    .first()
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const pen = new OffscreenCanvas(10, 10).getContext("2d") as OffscreenCanvasRenderingContext2D;
      pen.drawImage(image, 0, 0, 10, 10);
      return [0, 9].map((y) => ((pen.getImageData(5, y, 1, 1).data[0] ?? 0) > 128 ? "red" : "blue"));
    });

test("a teacher's file becomes a link, and a pupil's round ends with what they missed", async ({
  page,
  visitor,
}) => {
  await page.goto("g/memory");
  await page.getByRole("link", { name: "Your own cards" }).click();
  await shoot(page, "sets-new");
  await chooseList(page, "unicode-text.txt");
  await expect(previewed(page)).toHaveText(animals);
  await shoot(page, "sets-words");
  await expectAccessible(page);
  await save(page);
  await page.getByRole("button", { name: "Link for pupils" }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await shoot(page, "sets-saved");

  const pupil = await visitor();
  await pupil.goto(link);
  await begun(pupil);
  const table = pupil.url();
  const html = await board(pupil).innerHTML();
  for (const word of animals) expect(html).not.toContain(word);
  await card(pupil, 1).click();
  await settled(pupil);
  await pupil.goto(link);
  await expect(pupil).toHaveURL(table);

  // A pupil who turns cards at random plays until they have missed a pair that had been shown.
  const address = table.replace("/t/", "/api/v1/tables/");
  const read = async () => (await pupil.request.get(address)).json();
  let at = await read();
  while (at.status !== "over") {
    const move = at.legal[Math.floor(Math.random() * at.legal.length)];
    at = await (
      await pupil.request.post(`${address}/moves`, { data: { round: at.round, ply: at.ply, move } })
    ).json();
    if (at.status === "over" && !at.view.lapses)
      at = await (await pupil.request.post(`${address}/rematch`, { data: { round: at.round } })).json();
  }
  await expect(board(pupil).locator(".memory-lapses b")).toHaveText(
    at.view.lapses.map(({ face }: { face: string }) => face),
  );
  await shoot(pupil, "sets-lapses");
});

test("a doubtful line is pointed at, and a refusal or a reload loses nothing typed", async ({ page }) => {
  await page.goto("g/memory/sets");
  await chooseList(page, "semicolon-windows-1252.csv");
  await expect(page.locator(".sets-remarks")).toContainText("CSV UTF-8");
  await expect(previewed(page)).toHaveCount(0);
  await chooseList(page, "comma.csv");
  await expect(previewed(page)).toHaveText(animals);

  const typed = "Tiere;Animals\nbig;grande\nlarge;grande\n<b>small</b>;pequeño";
  await words(page).fill(typed);
  await expect(page.locator(".sets-line")).toHaveText(["2big;grande", "3large;grande"]);
  await save(page);
  await expect(page.getByRole("alert")).toContainText("Lines 2 and 3");
  await shoot(page, "sets-problem");
  await page.reload();
  await expect(words(page)).toHaveValue(typed);

  await words(page).fill(typed.replace("large;grande", "large;amplio"));
  await page.getByRole("checkbox", { name: "The first row is a heading" }).check();
  await expect(previewed(page)).toHaveText(["big", "grande", "large", "amplio", "<b>small</b>", "pequeño"]);
  await page.getByRole("combobox", { name: "Separator" }).selectOption("none");
  await expect(previewed(page).first()).toHaveText("big;grande");
});

test("photos are turned upright and cropped, and one that is deleted leaves its label", async ({ page }) => {
  await page.goto("g/memory/sets");
  const buffer = await sidewaysPhoto(page);
  await page.locator('[type=file][accept*="image"]').setInputFiles([
    { name: "Gran.jpg", mimeType: "image/jpeg", buffer },
    { name: "IMG_0042.heic", mimeType: "image/heic", buffer: Buffer.from("\0\0\0\x18ftypheic") },
    { name: "IMG_20240131.jpg", mimeType: "image/jpeg", buffer },
  ]);
  await expect(page.getByRole("alert")).toContainText(/IMG_0042.heic.*cannot open HEIC/);
  await expect(page.locator(".sets-cards img")).toHaveCount(4);
  expect(await colours(page)).toEqual(["red", "blue"]);
  await page.getByRole("button", { name: "Crop “Gran”" }).click();
  await page.getByRole("slider", { name: "Up or down" }).press("End");
  await shoot(page, "sets-crop");
  await page.getByRole("button", { name: "Use this part" }).click();
  await expect.poll(() => colours(page)).toEqual(["blue", "blue"]);
  await page.getByRole("textbox", { name: /match “Photo 2”/ }).fill("abuelo");
  await expect(previewed(page)).toHaveText(["abuelo"]);
  await shoot(page, "sets-photos");
  await expectAccessible(page);
  await save(page);

  await page.getByRole("link", { name: "Play" }).click();
  await playMemory(page, undefined, (name) => String(name.includes("Gran")));
  await expect(board(page).locator("img.memory-photo")).toHaveCount(3);
  const table = page.url();
  await page.goto("g/memory/sets");
  await shoot(page, "sets-list");
  await page.getByRole("link", { name: /Gran/ }).click();
  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(words(page)).toBeVisible();
  await page.goto(table);
  await expect(board(page).locator("[data-gone]")).toHaveCount(3);
  await expect(board(page).locator("img.memory-photo")).toHaveCount(0);
  await shoot(page, "sets-gone");
});

test("words in any script fit their cards on the smallest phone, and are spoken in their language", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const spoken: string[] = [];
    const speak = ({ text, lang }: { text: string; lang: string }) => spoken.push(`${lang} ${text}`);
    Object.assign(speechSynthesis, { speak, getVoices: () => [{ localService: true, lang: "de-DE" }] });
    const SpeechSynthesisUtterance = class {
      constructor(readonly text: string) {}
    };
    Object.assign(window, { spoken, SpeechSynthesisUtterance });
  });
  const german = [
    "Geschwindigkeitsbegrenzung",
    "W".repeat(80),
    "ich",
    "der Schmetterling",
    "Guten Morgen",
    "Ei",
    "Wie viel Uhr ist es? Ich habe meine Armbanduhr heute leider zu Hause vergessen.",
    "7 × 8",
  ];
  const others = [
    "speed limit",
    "語".repeat(80),
    "أنا أحب القراءة",
    "ちょうちょ",
    "สวัสดีตอนเช้า",
    "яйцо",
    "अभी कितने बजे हैं?",
    "56",
  ];
  const set = await makeSet(page, {
    text: german.map((a, i) => `${a} = ${others[i]}`).join("\n"),
    languages: { a: "de", b: "ar" },
  });
  await page.setViewportSize(sizes.small);
  await openTable(page, "memory", ["me"], { ...untimed, set });
  await playMemory(page, undefined, (name) =>
    String(Math.max(...[german, others].map((all) => all.indexOf(name.replace(/[\u2068\u2069]/g, ""))))),
  );
  expect(new Set(await page.evaluate<string[]>("spoken"))).toEqual(
    new Set(german.map((word) => `de-DE ${word}`)),
  );
  await expect(cards(page)).toHaveCount(16);
  const overflowing = await board(page)
    .locator(".memory-words")
    .evaluateAll((all) =>
      all
        .filter(
          (box) =>
            (box.lastElementChild as HTMLElement).offsetHeight > box.clientHeight ||
            box.scrollWidth > box.clientWidth,
        )
        .map((box) => box.textContent),
    );
  expect(overflowing).toEqual([]);
  await expectFits(page);
  await shoot(page, "sets-scripts");
});

test("a set is edited, and then chosen in the set-up form against the computer", async ({ page }) => {
  const set = await makeSet(page, { name: "Sums", text: '"x = 2"; two\n7 × 8; 56' });
  await page.goto(`g/memory/sets?id=${set}`);
  await page.getByRole("link", { name: "Edit" }).click();
  await words(page).fill(`${await words(page).inputValue()}\n1,5 + 1,5; 3`);
  await save(page);
  await expect(page.getByRole("link", { name: "Edit" })).toBeVisible();
  await expect(previewed(page)).toHaveText(["x = 2", "two", "7 × 8", "56", "1,5 + 1,5", "3"]);
  await page.getByRole("link", { name: "With others" }).click();
  await expect(page.getByText("Each round deals all 3 pairs.")).toBeVisible();
  await page.getByRole("radio", { name: "No hurry" }).check();
  await expect(page.getByText("Up to 6 pairs, no clock")).toBeVisible();
  await page
    .getByRole("radio", { name: /computer/i })
    .first()
    .check();
  await shoot(page, "sets-setup");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(cards(page)).toHaveCount(6);
});
