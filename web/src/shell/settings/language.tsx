import { toast } from "../../board/pages/toast";
import { capital, t } from "../../language";
import { browserLanguage, chooseLanguage, chosenLanguage, languages } from "../../language/current";

/** Returns a language's name for itself, which its readers can find whatever the page's language. */
function ownName(code: string): string {
  return capital(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);
}

/** This device's language. Choosing one loads the page again in it. */
export function LanguageChoice() {
  const choose = (select: HTMLSelectElement): void => {
    try {
      chooseLanguage(select.value || null);
      location.reload();
    } catch {
      select.value = chosenLanguage ?? "";
      toast(t("settings.languageNotKept"));
    }
  };
  return (
    <label class="field">
      <span class="language-label">
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18" />
        </svg>
        {t("settings.language")}
      </span>
      <select class="input" value={chosenLanguage ?? ""} onChange={(event) => choose(event.currentTarget)}>
        <option value="">{t("settings.browserLanguage", { language: ownName(browserLanguage) })}</option>
        {languages.map((code) => (
          <option key={code} value={code} lang={code}>
            {ownName(code)}
          </option>
        ))}
      </select>
    </label>
  );
}
