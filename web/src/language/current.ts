// The page's language. It is settled as the page loads, so changing it means loading the page again.
import { firstOffered } from "./choose";
import { files } from "./compiled";

const key = "parlor.language";

/** The codes of the languages that have a catalogue. */
export const languages: readonly string[] = Object.keys(files);

function readChoice(): string | null {
  try {
    const code = localStorage.getItem(key);
    return code && languages.includes(code) ? code : null;
  } catch {
    return null; // storage is blocked
  }
}

const wanted = globalThis.navigator?.languages ?? [];

/** The language chosen in Settings, or null to follow the browser. */
export const chosenLanguage = readChoice();

/** The language that the browser's own settings lead to. */
export const browserLanguage = firstOffered(wanted, languages);

export const language = chosenLanguage ?? browserLanguage;

/** Whether to accent every letter from the catalogue, which shows up English that bypasses it. */
export const pseudo = language === "en" && wanted[0] === "en-XA";

/** What `Intl` is given. Parlor's English is British, and the pseudo-language must get no English from it. */
export const locale = pseudo ? "ja" : language === "en" ? "en-GB" : language;

/** Keeps a choice for this device's next page. It throws where storage is blocked or full. */
export function chooseLanguage(code: string | null): void {
  if (code) localStorage.setItem(key, code);
  else localStorage.removeItem(key);
}

globalThis.document?.documentElement.setAttribute("lang", language);
