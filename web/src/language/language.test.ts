import { beforeAll, expect, test } from "vitest";
import { firstOffered } from "./choose";
import { capital, list, sentences, shortName } from "./format";
import { loadFiles } from "./load";
import { prepare, say } from "./say";
import { t } from "./translate";

beforeAll(() => loadFiles(["shell", "review"]));

test.each([
  [["es-MX", "en"], "es"],
  [["nl", "DE-at", "en"], "de"],
  [["en-US", "ja"], "en"],
  [["pt-BR"], "pt-BR"],
  [["est"], "en"],
  [[], "en"],
])("a browser that wants %j gets %s", (wanted, language) => {
  expect(firstOffered(wanted, ["de", "en", "es", "ja", "pt-BR"])).toBe(language);
});

test("a message says “you” to the reader alone, whatever others are called", () => {
  expect(t("review.resigned", { who: { name: "Ada", you: true } })).toBe("You resigned.");
  expect(t("review.resigned", { who: { name: "you", you: false } })).toBe("you resigned.");
});

test("a name stays text, and a right-to-left one is isolated", () => {
  expect(t("review.resigned", { who: { name: "{who} #$&", you: false } })).toBe("{who} #$& resigned.");
  expect(t("review.resigned", { who: { name: "سارة!", you: false } })).toBe("\u2068سارة!\u2069 resigned.");
  expect(list(["שרה", "דן", "Bo"])).toBe("\u2068שרה\u2069, \u2068דן\u2069 and Bo");
});

test("a message from Go waits for its part, and then has its seats, lists and inner messages", async () => {
  const games = { list: [{ seat: 1 }, { id: "game.draws" }, 3], type: "or" };
  const message = { id: "analysis.best", args: { move: "chess", value: games } };
  const seating = { who: (seat: number) => ({ name: `P${seat}`, you: false }) };
  expect(say(message, seating, "English")).toBe("English");
  await prepare(message);
  expect(say(message, seating, "English")).toMatch(/chess.*P1, draws or 3/);
});

test("a message that this page does not know falls back", async () => {
  for (const id of ["later.feature", "shell.later", "constructor.name"]) {
    await prepare({ id });
    expect(say({ id }, undefined, "English")).toBe("English");
  }
});

test("sentences are joined, capitalised and cut as their script needs", () => {
  expect(sentences("One.", false, "Two.")).toBe("One. Two.");
  expect(sentences("一。", "二！", "三。")).toBe("一。二！三。");
  expect(capital("¡él gana!")).toBe("¡Él gana!");
  expect(shortName("Maximiliana von Berg")).toBe("Maximiliana");
  expect(shortName("👩‍👩‍👧".repeat(16))).toBe(`${"👩‍👩‍👧".repeat(11)}…`);
});
