import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { Heading } from "../../board/pages/page";
import { href } from "../../board/pages/route";
import { useTitle } from "../../board/pages/title";
import { sentences, t } from "../../language";
import { api } from "../../link/api";
import { refused } from "../../link/link";
import type { Table } from "../../link/types";
import { badgeTables, isCalling } from "../badge";
import { arrive, me } from "../player";
import { deliverUnsent, hasUnsent } from "../table/unsent";
import { Mistakes } from "./mistakes";
import { Tables } from "./tables";
import { Tiles } from "./tiles";
import { Turns } from "./turns";
import "./home.css";

/** How often the list of tables is read again, in milliseconds. */
const pollMs = 15_000;

/**
 * Returns the player's tables once they are known, and keeps them fresh. The function takes news of one, and the
 * flag says that there is no list because the room is out of reach.
 */
function useTables(): [readonly Table[] | null, (table: Table) => void, boolean] {
  const [tables, setTables] = useState<readonly Table[] | null>(null);
  const [cutOff, setCutOff] = useState(false);
  useEffect(() => {
    // A failure leaves the last list in place: starting a game will say what is wrong.
    const read = (): void =>
      void arrive()
        .then(deliverUnsent)
        .then(api.tables)
        .then(setTables, (error) => setCutOff(refused(error, 0)));
    read();
    const timer = setInterval(read, pollMs);
    addEventListener("focus", read);
    addEventListener("online", read);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", read);
      removeEventListener("online", read);
    };
  }, []);
  useEffect(() => void (tables && badgeTables(tables)), [tables]);
  return [
    tables,
    (table) => setTables((all) => all?.map((each) => (each.id === table.id ? table : each)) ?? null),
    cutOff && !tables,
  ];
}

/** The first page: the games, and the player's tables. */
export function Home() {
  const [tables, changed, cutOff] = useTables();
  useTitle(null, tables?.some(isCalling));
  return (
    <main class="home">
      <header class="home-head">
        <div class="brand">
          <Lamp />
          <Heading>Parlor</Heading>
        </div>
        <a
          class="button quiet home-progress"
          href={href("progress")}
          title={t("home.progress")}
          aria-label={t("home.progress")}
        >
          <Glyph name="trophy" />
          <span>{t("home.progress")}</span>
        </a>
        {me.value && (
          <a
            class="button home-me"
            href={href("settings")}
            aria-label={t("home.profile", { name: me.value.name })}
          >
            <Avatar seat={me.value} />
            <bdi class="clip">{me.value.name}</bdi>
          </a>
        )}
      </header>
      {cutOff ? (
        <p class="panel" role="status">
          {sentences(t("table.offline"), hasUnsent() && t("table.unsentDetail"))}
        </p>
      ) : (
        <Turns tables={tables} />
      )}
      <Mistakes />
      <p class="home-greeting">{t("home.greeting")}</p>
      <Tiles />
      {tables && <Tables tables={tables} changed={changed} />}
      <footer class="home-foot">
        <span>{t("home.promise")}</span>
        {api.byLink && <a href={href("clubs")}>{t("home.clubs")}</a>}
        <a href={href("credits")}>{t("home.credits")}</a>
      </footer>
    </main>
  );
}

function Lamp() {
  return (
    <svg class="lamp" viewBox="0 0 64 80" aria-hidden="true">
      <path d="M32-40v74" stroke="var(--edge)" stroke-width="2.5" />
      <circle cx="32" cy="62" r="9" fill="#ffd966" />
      <rect x="26" y="27" width="12" height="11" rx="3" fill="var(--wood-deep)" />
      <path d="M4 61a28 27 0 0 1 56 0z" fill="#e9703a" />
      <path
        d="M13 54a20 19 0 0 1 12-13"
        fill="none"
        stroke="#ffb98a"
        stroke-width="3"
        stroke-linecap="round"
      />
      <rect x="1" y="59" width="62" height="5" rx="2.5" fill="#b23f17" />
    </svg>
  );
}
