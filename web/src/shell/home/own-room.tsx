import key from "picture:fluent-emoji-flat/old-key";
import { Back, Notice } from "../../board/pages/page";
import { rich, t } from "../../language";

/** Where the program can be had, if whoever built the site said so. */
const source = document.querySelector<HTMLMetaElement>('meta[name="parlor-source"]')?.content;

/** Where there is no server to join a table at: how to get one. */
export default function OwnRoom() {
  return (
    <Notice picture={key} title={t("home.ownRoom.title")} detail={t("home.ownRoom.why")}>
      <p>
        {rich("home.ownRoom.how", { command: <code style={{ whiteSpace: "nowrap" }}>parlor --lan</code> })}
      </p>
      {source && (
        <a class="button primary" href={source} target="_blank" rel="noreferrer">
          {t("home.ownRoom.get")}
        </a>
      )}
      {location.protocol !== "file:" && (
        <a href="parlor.html" download>
          {t("home.ownRoom.file")}
        </a>
      )}
      <Back />
    </Notice>
  );
}
