import { Page } from "../../board/pages/page";
import { words } from "../words";
import licences from "./licences.txt";
import "./settings.css";

const { uses } = words.credits;

const works = [
  {
    use: uses.fluent,
    name: "Fluent Emoji",
    by: "Microsoft",
    licence: "MIT",
    at: "https://github.com/microsoft/fluentui-emoji",
  },
  {
    use: uses.fredoka,
    name: "Fredoka",
    by: "The Fredoka Project Authors",
    licence: "SIL Open Font License 1.1",
    at: "https://github.com/hafontia/Fredoka-One",
  },
  {
    use: uses.preact,
    name: "Preact and Signals",
    by: "Jason Miller and the Preact team",
    licence: "MIT",
    at: "https://preactjs.com",
  },
  {
    use: uses.uqr,
    name: "uqr",
    by: "Anthony Fu, after Project Nayuki",
    licence: "MIT",
    at: "https://github.com/unjs/uqr",
  },
  {
    use: uses.xz,
    name: "xz-decompress",
    by: "Tim Perry, after Steve Sanderson",
    licence: "MIT",
    at: "https://github.com/httptoolkit/xz-decompress",
  },
];

/** Whose work the pages contain. */
export default function Credits() {
  return (
    <Page title={words.credits.title}>
      <p>{words.credits.intro}</p>
      <ul class="panel stack">
        {works.map(({ use, name, by, licence, at }) => (
          <li key={name} class="field">
            <h2>
              <a href={at} target="_blank" rel="noreferrer">
                {name}
              </a>
            </h2>
            <p class="help">{[use, by, licence].join(" · ")}</p>
          </li>
        ))}
      </ul>
      <details class="licences">
        <summary>{words.credits.licences}</summary>
        <pre>{licences}</pre>
      </details>
    </Page>
  );
}
