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

/** Returns the languages for which the device has a voice of its own, such as "es". */
export function spokenLanguages(): string[] {
  const own = globalThis.speechSynthesis?.getVoices().filter(({ localService }) => localService) ?? [];
  return [...new Set(own.map(({ lang }) => lang.split(/[-_]/)[0] ?? lang))];
}

/** The sentences that wait for the voices, or for a moment after a cancel. */
let waiting: { sentence: string; tag: string }[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let cancelledAt = -afterCancelMs;

/** Says a sentence, by default in the page's language. It follows what is being said, unless it is wanted `now`. */
export function speak(sentence: string, { language: tag = language as string, now = false } = {}): void {
  if (muted.value || !pageUsed() || !("speechSynthesis" in window)) return;
  clearTimeout(timer);
  waiting = [...(now ? [] : waiting), { sentence, tag }];
  if (now && (speechSynthesis.speaking || speechSynthesis.pending)) {
    speechSynthesis.cancel();
    cancelledAt = performance.now();
  }
  speakWaiting(performance.now() + voicesMs);
}

function speakWaiting(deadline: number): void {
  const now = performance.now();
  const voices = speechSynthesis.getVoices();
  if (now < cancelledAt + afterCancelMs || (voices.length === 0 && now < deadline)) {
    timer = setTimeout(speakWaiting, 50, deadline);
    return;
  }
  for (const { sentence, tag } of waiting.splice(0)) {
    const voice = chooseVoice(voices, tag, [tag, ...navigator.languages]);
    // Android goes by `lang`, and ignores `voice`.
    if (voice)
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang }),
      );
  }
}

// An iPhone or iPad stays silent until a page has once spoken from inside a tap, and most sentences come later,
// with the room's answer. Only Safari has navigator.standalone.
if ("standalone" in navigator) {
  addEventListener("click", () => globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance("")), {
    once: true,
  });
}
