import { Glyph } from "../../../board/kit/glyph";
import { spokenLanguages } from "../../../board/kit/speech";
import { capital, locale, t } from "../../../language";
import type { Schemas } from "../../../link/types";

type Languages = Schemas["Languages"];

/** Offered even where this device has no voice for them, since a pupil's may. */
const common = "ar cs da de el en es fi fr he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh".split(
  " ",
);

/** Returns a language's name, or its tag if that is not well formed. */
function nameOf(tag: string): string {
  try {
    return capital(new Intl.DisplayNames(locale, { type: "language" }).of(tag) ?? tag);
  } catch {
    return tag;
  }
}

/** The language in which each side is said aloud as it is turned. */
export function VoiceFields({
  languages,
  change,
}: {
  languages: Languages;
  change(languages: Languages): void;
}) {
  const here = spokenLanguages();
  const chosen = [languages.a, languages.b].filter((tag) => tag !== undefined);
  const offered = [...new Set([...common, ...here, ...chosen])]
    .map((tag) => ({ tag, name: nameOf(tag) }))
    .sort((x, y) => x.name.localeCompare(y.name, locale));
  const silent = chosen.find((tag) => !here.includes(tag.split("-")[0] ?? tag));
  const field = (side: keyof Languages, label: string) => (
    <label class="sets-select">
      {label}
      <select
        class="input"
        value={languages[side] ?? ""}
        onChange={({ currentTarget }) => change({ ...languages, [side]: currentTarget.value || undefined })}
      >
        <option value="">{t("sets.silent")}</option>
        {offered.map(({ tag, name }) => (
          <option key={tag} value={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <details class="panel sets-voices">
      <summary>
        <Glyph name="sound" />
        {t("sets.voices")}
      </summary>
      <div class="stack">
        <p class="help">{t("sets.voicesHelp")}</p>
        {field("a", t("sets.firstCard"))}
        {field("b", t("sets.secondCard"))}
        {silent && <p class="help">{t("sets.noVoice", { language: nameOf(silent) })}</p>}
      </div>
    </details>
  );
}
