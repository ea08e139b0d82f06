import { Page } from "../../board/pages/page";
import { t } from "../../language";
import licences from "./licences.txt";
import "./settings.css";

const works = [
  {
    use: t("settings.credits.fluent"),
    name: "Fluent Emoji",
    by: "Microsoft",
    licence: "MIT",
    at: "https://github.com/microsoft/fluentui-emoji",
  },
  {
    use: t("settings.credits.fredoka"),
    name: "Fredoka",
    by: "The Fredoka Project Authors",
    licence: "SIL Open Font License 1.1",
    at: "https://github.com/hafontia/Fredoka-One",
  },
  {
    use: t("settings.credits.preact"),
    name: "Preact, Signals",
    by: "Jason Miller, Preact Team",
    licence: "MIT",
    at: "https://preactjs.com",
  },
  {
    use: t("settings.credits.messageformat"),
    name: "messageformat, make-plural",
    by: "OpenJS Foundation, Eemeli Aro, Unicode",
    licence: "MIT, Unicode",
    at: "https://messageformat.github.io",
  },
  {
    use: t("settings.credits.uqr"),
    name: "uqr",
    by: "Anthony Fu, Project Nayuki",
    licence: "MIT",
    at: "https://github.com/unjs/uqr",
  },
  {
    use: t("settings.credits.xz"),
    name: "xz-decompress",
    by: "Tim Perry, Steve Sanderson",
    licence: "MIT",
    at: "https://github.com/httptoolkit/xz-decompress",
  },
  {
    use: t("settings.credits.xz"),
    name: "walloc",
    by: "Igalia",
    licence: "MIT",
    at: "https://github.com/wingo/walloc",
  },
  {
    use: t("site.creditGo"),
    name: "Go",
    by: "The Go Authors",
    licence: "BSD",
    at: "https://go.dev",
  },
];

/** Whose work the pages contain. */
export default function Credits() {
  return (
    <Page title={t("home.credits")}>
      <p>{t("settings.credits.intro")}</p>
      <ul class="panel stack">
        {works.map(({ use, name, by, licence, at }) => (
          <li key={name} class="field">
            <h2 lang="en" translate={false}>
              <a href={at} target="_blank" rel="noreferrer">
                {name}
              </a>
            </h2>
            <p class="help">
              {use} · <span lang="en" translate={false}>{`${by} · ${licence}`}</span>
            </p>
          </li>
        ))}
      </ul>
      <details class="licences">
        <summary>{t("settings.credits.licences")}</summary>
        <pre lang="en" translate={false}>
          {licences}
        </pre>
      </details>
    </Page>
  );
}
