import { beforeEach, expect, test, vi } from "vitest";
import { chooseVoice, speak } from "./speech";

const voice = (voiceURI: string, lang: string, more = {}) =>
  ({ voiceURI, lang, localService: true, default: true, ...more }) as SpeechSynthesisVoice;

const voices = [
  voice("com.apple.speech.synthesis.voice.Albert", "en-US"),
  voice("com.apple.eloquence.en-US.Grandpa", "en-US"),
  voice("remote", "de-DE", { localService: false }),
  voice("com.apple.voice.compact.en-GB.Daniel", "en-GB"),
  voice("spain", "es_ES"),
  voice("mexico", "es_MX"),
];

test("the voice is the device's own, no joke, and of the reader's region", () => {
  expect(chooseVoice(voices, "en", ["en-US"])?.voiceURI).toMatch(/Daniel/);
  expect(chooseVoice(voices, "es", ["es-MX", "en"])?.voiceURI).toBe("mexico");
  expect(chooseVoice(voices, "de", ["de-DE"])).toBeUndefined();
});

/** Like Safari's, it loses what is spoken in the same moment as a cancel. */
class Synthesis {
  said: string[] = [];
  voices = voices;
  speaking = false;
  cancelledAt = -1;
  getVoices = () => this.voices;
  cancel() {
    this.speaking = false;
    this.cancelledAt = performance.now();
  }
  speak({ text }: { text: string }) {
    this.speaking = performance.now() !== this.cancelledAt;
    if (this.speaking) this.said.push(text);
  }
}

let synthesis: Synthesis;
beforeEach(() => {
  synthesis = new Synthesis();
  vi.stubGlobal("speechSynthesis", synthesis);
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(readonly text: string) {}
    },
  );
  dispatchEvent(new Event("click"));
});

test("a sentence waits for a list of voices that is still loading", () => {
  synthesis.voices = [];
  speak("Hello");
  vi.advanceTimersByTime(200);
  synthesis.voices = voices;
  vi.advanceTimersByTime(2000);
  expect(synthesis.said).toEqual(["Hello"]);
});

test("a sentence that interrupts another is heard, and one that it overtakes is not", () => {
  speak("One");
  speak("Two", { now: true });
  speak("Three", { now: true });
  speak("Four");
  vi.advanceTimersByTime(1000);
  expect(synthesis.said).toEqual(["One", "Three", "Four"]);
});

test("a sentence in another language is said only if the device has a voice for it", () => {
  speak("Hund", { language: "de" });
  speak("perro", { language: "es" });
  vi.advanceTimersByTime(1000);
  expect(synthesis.said).toEqual(["perro"]);
});
