import { useState } from "preact/hooks";
import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { Confirm, Dialog } from "../../board/pages/dialog";
import { Page } from "../../board/pages/page";
import { href, restart } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { list, sentences, t } from "../../language";
import { api } from "../../link/api";
import { call } from "../../link/call";
import { save } from "../parts/save";
import { me } from "../player";
import { LoadData } from "./load";
import Preferences from "./preferences";
import Profile from "./profile";
import { PasteLink, Transfer } from "./transfer";

async function download(): Promise<void> {
  const data = { ...(await api.export()), store: await api.store?.read() };
  save("parlor.json", new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
}

/** Returns the names of the clubs that only this player organises, which are deleted with them. */
async function ownClubs(): Promise<string[]> {
  if (!api.byLink) return [];
  const { clubs } = await call("GET /me/clubs");
  const organised = await Promise.all(
    clubs.filter(({ organiser }) => organiser).map(({ id }) => call("GET /clubs/{id}", { id })),
  );
  return organised.filter(({ organisers }) => organisers?.length === 1).map(({ name }) => name);
}

/** The player's name and picture, this device's choices, and the player's data. */
export default function Settings() {
  const [sheet, open] = useState<"profile" | "transfer" | "paste" | "delete" | null>(null);
  const [clubs, setClubs] = useState<readonly string[]>([]);
  const close = (): void => open(null);
  const askToDelete = async (): Promise<void> => {
    setClubs(await ownClubs());
    open("delete");
  };
  return (
    <Page title={t("shell.settings")}>
      {me.value && (
        <section class="panel identity">
          <Avatar seat={me.value} />
          <h2 class="clip">
            <bdi>{me.value.name}</bdi>
          </h2>
          <button type="button" class="button" onClick={() => open("profile")}>
            <Glyph name="pencil" />
            {t("settings.edit")}
          </button>
        </section>
      )}
      <section class="panel stack">
        <h2>{t("settings.device")}</h2>
        <Preferences />
      </section>
      <section class="panel stack">
        <div>
          <h2>{t("settings.data")}</h2>
          <p class="help">{t("settings.dataHelp")}</p>
        </div>
        <div class="row even">
          {api.byLink && (
            <button type="button" class="button" onClick={() => open("transfer")}>
              {t("settings.transfer")}
            </button>
          )}
          {api.byLink && (
            <button type="button" class="button" onClick={() => open("paste")}>
              {t("settings.paste")}
            </button>
          )}
          <button type="button" class="button" onClick={() => download().catch(complain)}>
            {t("settings.export")}
          </button>
          {api.store && <LoadData store={api.store} />}
          <button type="button" class="button danger" onClick={() => askToDelete().catch(complain)}>
            {t("settings.delete")}
          </button>
        </div>
      </section>
      <a class="button quiet" href={href("credits")}>
        {t("home.credits")}
      </a>

      {sheet === "profile" && (
        <Dialog title={t("settings.profile")} close={close}>
          <Profile done={close} />
        </Dialog>
      )}
      {sheet === "transfer" && (
        <Dialog title={t("settings.transfer")} close={close}>
          <Transfer />
        </Dialog>
      )}
      {sheet === "paste" && (
        <Dialog title={t("settings.paste")} close={close}>
          <PasteLink />
        </Dialog>
      )}
      {sheet === "delete" && (
        <Confirm
          title={t("settings.deleteTitle")}
          detail={sentences(
            t("settings.deleteDetail"),
            clubs.length > 0 && t("settings.deletesClubs", { clubs: list(clubs), count: clubs.length }),
          )}
          action={t("settings.delete")}
          confirm={() => api.deleteMe().then(restart, complain)}
          close={close}
        />
      )}
    </Page>
  );
}
