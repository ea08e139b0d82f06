// Being the same player on two devices.
import { useState } from "preact/hooks";
import { remembered } from "../../board/kit";
import { Form } from "../../board/pages/form";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { go } from "../../board/pages/route";
import { QRCode, ShareLink } from "../../board/pages/share";
import { locale, rich, t } from "../../language";
import { api } from "../../link/api";
import { Refusal } from "../../link/link";
import { arrive } from "../player";

/** The latest link made here. The room keeps one for each player, so making another cancels it. */
const latest = remembered("transfer", { player: "", secret: "", expires: 0 });

/** How long the room honours a link. It is counted on this device's clock, which may differ from the room's. */
const lifetimeMs = 15 * 60_000;

/** A link with less than this left, in milliseconds, would expire on its way to the other device. */
const marginMs = 60_000;

async function currentLink(): Promise<typeof latest.value> {
  const { id } = await arrive();
  const { player, expires } = latest.value;
  const good = player === id && expires - Date.now() > marginMs;
  if (!good) {
    const { secret } = await api.newTransfer();
    latest.value = { player: id, secret, expires: Date.now() + lifetimeMs };
  }
  return latest.value;
}

/** A link that makes another device this player. Its secret is in the fragment, which no server or log sees. */
export function Transfer() {
  const [renewals, setRenewals] = useState(0);
  const renew = (): void => {
    latest.value = { player: "", secret: "", expires: 0 };
    setRenewals(renewals + 1);
  };
  return (
    <div class="stack transfer">
      <Loaded from={useFetched(() => Promise.all([api.room(), currentLink()]), String(renewals))}>
        {([room, { secret, expires }]) => (
          <>
            <p>
              {t("settings.transferDetail", {
                time: new Date(expires).toLocaleTimeString(locale, { timeStyle: "short" }),
              })}
            </p>
            {room.loopback && (
              <p class="help">{rich("settings.transferLoopback", { command: <code>parlor --lan</code> })}</p>
            )}
            <QRCode address={`${room.address}claim#${secret}`} />
            <ShareLink address={`${room.address}claim#${secret}`} />
          </>
        )}
      </Loaded>
      <div class="field">
        <p class="help">{t("settings.transferAgainHelp")}</p>
        <button type="button" class="button" onClick={renew}>
          {t("settings.transferAgain")}
        </button>
      </div>
    </div>
  );
}

/** Takes the other device's link as text. An app on the home screen has no address bar to put it in. */
export function PasteLink() {
  const open = async (fields: FormData): Promise<void> => {
    const secret = /claim(?:#|%23)([A-Z2-7]{26})/.exec(String(fields.get("link")).replace(/\s/g, ""))?.[1];
    if (!secret) throw new Refusal(422, t("settings.pasteWrong"));
    go(`claim#${secret}`);
  };
  return (
    <Form action={t("settings.pasteGo")} submit={open}>
      <p>{t("settings.pasteHelp")}</p>
      <input
        class="input"
        name="link"
        inputMode="url"
        aria-label={t("settings.pasteLabel")}
        required
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
    </Form>
  );
}
