import key from "picture:fluent-emoji-flat/old-key";
import { Back, Notice } from "../../board/pages/page";
import { toast } from "../../board/pages/toast";
import { rich, t } from "../../language";
import { save } from "../parts/save";

/** Where the program can be had, if whoever built the site said so. */
const source = document.querySelector<HTMLMetaElement>('meta[name="parlor-source"]')?.content;

/** The file is a second copy of the site, so it is not kept for use offline. A plain link would fail in silence. */
async function saveSingleFile(): Promise<void> {
  const file = await fetch("parlor.html")
    .then((reply) => (reply.ok ? reply.blob() : null))
    .catch(() => null);
  if (file) save("parlor.html", file);
  else toast(t("site.noFile"));
}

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
        <button type="button" class="button" onClick={saveSingleFile}>
          {t("home.ownRoom.file")}
        </button>
      )}
      <Back />
    </Notice>
  );
}
