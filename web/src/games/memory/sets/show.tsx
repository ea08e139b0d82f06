import { useState } from "preact/hooks";
import { Choice } from "../../../board/kit";
import { Glyph } from "../../../board/kit/glyph";
import { Confirm, Dialog } from "../../../board/pages/dialog";
import { Loaded, useFetched } from "../../../board/pages/loaded";
import { go, href } from "../../../board/pages/route";
import { QRCode, ShareLink } from "../../../board/pages/share";
import { complain } from "../../../board/pages/toast";
import { t } from "../../../language";
import { api } from "../../../link/api";
import { call } from "../../../link/call";
import type { Schemas } from "../../../link/types";
import { ShownPhotos, usePhotos } from "../photos";
import { dealing } from "../setup";
import { modeName } from "../words";
import { addresses, type Pace, paces } from "./addresses";
import { Cards } from "./cards";

/** One set, with all that can be done with it. */
export function ShowSet({ id }: { id: string }) {
  return (
    <Loaded from={useFetched(() => call("GET /sets/{id}", { id }), id)}>
      {(set) => <Shown set={set} />}
    </Loaded>
  );
}

function Shown({ set: { id, name, pairs, languages, mine } }: { set: Schemas["SavedSet"] }) {
  const [pace, setPace] = useState<Pace>("calm");
  const [sheet, open] = useState<"share" | "delete" | null>(null);
  const photos = usePhotos(pairs);
  const remove = () =>
    call("DELETE /sets/{id}", { id }).then(() => go(addresses.list, { replace: true }), complain);
  const link = href(addresses.play(id, pace));

  return (
    <div class="sets-parts">
      <section class="panel stack">
        <header>
          <h2 dir="auto">{name}</h2>
          <p class="help">{dealing(pairs.length, paces.calm.faces)}</p>
        </header>
        <Choice
          label={t("memory.option.mode")}
          value={pace}
          choices={(Object.keys(paces) as Pace[]).map((value) => ({
            value,
            label: value === "calm" ? t("sets.calm") : modeName(value),
          }))}
          change={setPace}
        />
        <a class="button primary large" href={link}>
          <Glyph name="play" />
          {t("sets.play")}
        </a>
        <div class="row even">
          {api.byLink && (
            <button type="button" class="button" onClick={() => open("share")}>
              <Glyph name="share" />
              {t("sets.link")}
            </button>
          )}
          <a class="button" href={href(addresses.setUp(id))}>
            <Glyph name="friends" />
            {t("sets.withOthers")}
          </a>
        </div>
        <div class="row even">
          {mine && (
            <a class="button" href={href(addresses.edit(id))}>
              <Glyph name="pencil" />
              {t("sets.edit")}
            </a>
          )}
          <a class="button" href={href(addresses.copy(id))}>
            <Glyph name="copy" />
            {t("sets.copy")}
          </a>
          {mine && (
            <button type="button" class="button danger" onClick={() => open("delete")}>
              {t("sets.delete")}
            </button>
          )}
        </div>
      </section>
      <section class="stack">
        <ShownPhotos.Provider value={photos}>
          <Cards pairs={pairs} languages={languages} />
        </ShownPhotos.Provider>
      </section>
      {sheet === "share" && (
        <Dialog title={t("sets.link")} close={() => open(null)}>
          <p>{t("sets.linkHelp")}</p>
          <div class="sets-qr">
            <QRCode address={link} />
          </div>
          <ShareLink address={link} />
        </Dialog>
      )}
      {sheet === "delete" && (
        <Confirm
          title={t("sets.deleteTitle", { name })}
          detail={t("sets.deleteDetail")}
          action={t("sets.delete")}
          confirm={remove}
          close={() => open(null)}
        />
      )}
    </div>
  );
}
