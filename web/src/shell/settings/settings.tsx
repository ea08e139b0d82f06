import { useState } from "preact/hooks";
import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Page } from "../../board/pages/page";
import { href, restart } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { api } from "../../link/api";
import { Confirm, Dialog } from "../parts/dialog";
import { QRCode, ShareLink } from "../parts/share";
import { me } from "../player";
import { words } from "../words";
import Preferences from "./preferences";
import Profile from "./profile";

const { settings } = words;

async function download(): Promise<void> {
  const file = new Blob([JSON.stringify(await api.export(), null, 2)], { type: "application/json" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: "parlor.json",
  });
  link.click();
}

/** The player's name and picture, this device's choices, and the player's data. */
export default function Settings() {
  const [sheet, open] = useState<"profile" | "transfer" | "delete" | null>(null);
  const close = (): void => open(null);
  return (
    <Page title={settings.title}>
      {me.value && (
        <section class="panel identity">
          <Avatar seat={me.value} />
          <h2 class="clip">{me.value.name}</h2>
          <button type="button" class="button" onClick={() => open("profile")}>
            <Glyph name="pencil" />
            {settings.edit}
          </button>
        </section>
      )}
      <section class="panel stack">
        <h2>{settings.device}</h2>
        <Preferences />
      </section>
      <section class="panel stack">
        <div>
          <h2>{settings.data}</h2>
          <p class="help">{settings.dataHelp}</p>
        </div>
        <div class="row even">
          {api.byLink && (
            <button type="button" class="button" onClick={() => open("transfer")}>
              {settings.transfer}
            </button>
          )}
          <button type="button" class="button" onClick={() => download().catch(complain)}>
            {settings.export}
          </button>
          <button type="button" class="button danger" onClick={() => open("delete")}>
            {settings.delete}
          </button>
        </div>
      </section>
      <a class="button quiet" href={href("credits")}>
        {words.credits.title}
      </a>

      {sheet === "profile" && (
        <Dialog title={settings.profile} close={close}>
          <Profile done={close} />
        </Dialog>
      )}
      {sheet === "transfer" && (
        <Dialog title={settings.transfer} close={close}>
          <Transfer />
        </Dialog>
      )}
      {sheet === "delete" && (
        <Confirm
          title={settings.deleteTitle}
          detail={settings.deleteDetail}
          action={settings.delete}
          confirm={() => api.deleteMe().then(restart, complain)}
          close={close}
        />
      )}
    </Page>
  );
}

/** A link that makes another device this player. Its secret is in the fragment, which no server or log sees. */
function Transfer() {
  return (
    <Loaded from={useFetched(() => Promise.all([api.room(), api.newTransfer()]), "")}>
      {([room, { secret }]) => (
        <div class="stack transfer">
          <p>{settings.transferDetail}</p>
          {room.loopback && (
            <p class="help">
              {words.invite.loopback} <code>{words.invite.loopbackFlag}</code>
            </p>
          )}
          <QRCode address={`${room.address}claim#${secret}`} />
          <ShareLink address={`${room.address}claim#${secret}`} />
        </div>
      )}
    </Loaded>
  );
}
