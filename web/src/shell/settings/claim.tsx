import phone from "picture:fluent-emoji-flat/mobile-phone";
import { Form } from "../../board/pages/form";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Back, Notice } from "../../board/pages/page";
import { restart } from "../../board/pages/route";
import { t } from "../../language";
import { api } from "../../link/api";
import { call } from "../../link/call";
import { Refusal } from "../../link/link";
import { knownRecovery, locked } from "../player";

async function claim(): Promise<void> {
  const { recovered = "" } = await api.claim(location.hash.slice(1));
  knownRecovery.value = recovered; // that is news only to the other devices
  restart();
}

/** Reports whether this browser's player has anything that they would miss. */
async function hasAnything(): Promise<boolean> {
  if ((await api.tables()).length > 0) return true;
  if (!api.byLink) return false;
  const [{ clubs }, { sets }, { results }] = await Promise.all([
    call("GET /me/clubs"),
    call("GET /sets"),
    call("GET /me/results", { limit: 1 }),
  ]);
  return clubs.length + sets.length + results.length > 0;
}

/** Returns the name of this browser's player, if it has one with something to lose. */
async function whoLoses(): Promise<{ name?: string }> {
  try {
    const { name } = await api.me();
    return (await hasAnything()) ? { name } : {};
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
    locked.value = error.said?.id === "server.locked";
    return {};
  }
}

/** Accepts a link from the player's other device, or from the room's owner. It asks first, since the link works only once. */
export default function Claim() {
  const present = useFetched(whoLoses, "");
  return (
    <Loaded from={present}>
      {({ name }) => (
        <Notice picture={phone} title={t("settings.claim.title")} detail={t("settings.claim.detail")}>
          {name && <strong class="fault">{t("settings.claim.replaces", { name })}</strong>}
          <Form action={t("settings.claim.accept")} submit={claim} />
          <Back />
        </Notice>
      )}
    </Loaded>
  );
}
