// Sentences said aloud, for players who cannot read yet.
import { language } from "../../language/current";
import { muted } from "./preferences";
import { pageUsed } from "./used";

/**
 * Apple's joke and robot voices, such as Albert, Bad News and Grandpa. Safari can list them first, and may
 * call every voice the default.
 */
const novelty = /^com\.apple\.(speech\.synthesis\.voice\.[A-Z](?!lex$)|eloquence\.)/;

/** Safari and some Linux voices drop an utterance that comes straight after `cancel()`. In milliseconds. */
const afterCancelMs = 150;

/** How long a sentence waits for the list of voices, which some browsers load only when first asked. */
const voicesMs = 1000;

/** Returns the best voice for a language. Only the device's own count: a remote one would send the words away. */
export function chooseVoice(
  voices: readonly SpeechSynthesisVoice[],
  language: string,
  preferred: readonly string[],
): SpeechSynthesisVoice | undefined {
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace("_", "-"); // Android writes es_ES
  const rank = (voice: SpeechSynthesisVoice): number =>
    (novelty.test(voice.voiceURI) ? 0 : 4) +
    (preferred.includes(tagOf(voice)) ? 2 : 0) +
    Number(voice.default);
  return voices
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language.split("-")[0])
    .sort((a, b) => rank(b) - rank(a))[0];
}

let waiting: ReturnType<typeof setTimeout> | undefined;
let cancelledAt = -afterCancelMs;

/** Says a sentence in the page's language, in place of any that is being said. */
export function speak(sentence: string): void {
  if (muted.value || !pageUsed() || !("speechSynthesis" in window)) return;
  clearTimeout(waiting);
  if (speechSynthesis.speaking || speechSynthesis.pending) {
    speechSynthesis.cancel();
    cancelledAt = performance.now();
  }
  const deadline = performance.now() + voicesMs;
  const start = (): void => {
    const now = performance.now();
    const voices = speechSynthesis.getVoices();
    if (now < cancelledAt + afterCancelMs || (voices.length === 0 && now < deadline)) {
      waiting = setTimeout(start, 50);
      return;
    }
    const voice = chooseVoice(voices, language, navigator.languages);
    // Android goes by `lang`, and ignores `voice`.
    if (voice)
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang }),
      );
  };
  start();
}

// An iPhone or iPad stays silent until a page has once spoken from inside a tap, and most sentences come later,
// with the room's answer. Only Safari has navigator.standalone.
if ("standalone" in navigator) {
  addEventListener("click", () => globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance("")), {
    once: true,
  });
}
