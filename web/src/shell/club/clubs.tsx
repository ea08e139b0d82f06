import { Glyph } from "../../board/kit/glyph";
import { Form } from "../../board/pages/form";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Page } from "../../board/pages/page";
import { go, href } from "../../board/pages/route";
import { t } from "../../language";
import { call } from "../../link/call";
import { arrive } from "../player";
import { NameField, nameIn } from "./name-field";
import "./club.css";

/** The player's clubs, and the way to start one. */
export default function Clubs() {
  const listed = useFetched(() => arrive().then(() => call("GET /me/clubs")), "");
  const start = async (fields: FormData): Promise<void> => {
    go(`c/${(await call("POST /clubs", {}, nameIn(fields))).id}`);
  };
  return (
    <Loaded from={listed}>
      {({ clubs }) => (
        <Page title={t("club.clubs")}>
          {clubs.length > 0 && (
            <ul class="panel club-list">
              {clubs.map(({ id, name, playing }) => (
                <li key={id}>
                  <a href={href(`c/${id}`)}>
                    <Glyph name="friends" />
                    <bdi class="clip">{name}</bdi>
                    {playing && <span class="badge">{t("club.playingNow")}</span>}
                  </a>
                </li>
              ))}
            </ul>
          )}
          <section class="panel stack">
            <h2>{t("club.startClub")}</h2>
            <p>{t("club.pitch")}</p>
            <Form action={t("club.create")} submit={start}>
              <NameField label={t("club.clubName")} />
            </Form>
          </section>
          <a class="button" href={href("join")}>
            {t("club.haveCode")}
          </a>
        </Page>
      )}
    </Loaded>
  );
}
