import { Dialog } from "../../board/pages/dialog";
import { locale, t } from "../../language";
import { knownRecovery } from "../player";

/** Tells a device that another has become its player, by a link from the room's owner. */
export default function Recovered({ at }: { at: string }) {
  const close = (): void => {
    knownRecovery.value = at;
  };
  const time = new Date(at).toLocaleString(locale, { dateStyle: "long", timeStyle: "short" });
  return (
    <Dialog title={t("settings.recovered.title")} close={close}>
      <p>{t("settings.recovered.detail", { time })}</p>
      <button type="button" class="button primary large" onClick={close}>
        {t("settings.recovered.ok")}
      </button>
    </Dialog>
  );
}
