import { useState } from "preact/hooks";
import { Toggle } from "../../board/kit";
import { Confirm, Dialog } from "../../board/pages/dialog";
import { Form } from "../../board/pages/form";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { QRCode, ShareLink } from "../../board/pages/share";
import { complain, toast } from "../../board/pages/toast";
import { list, locale, rich, sentences, t } from "../../language";
import { api } from "../../link/api";
import type { Schemas } from "../../link/types";
import { NameField, nameIn } from "../club/name-field";
import { ask } from "./ask";
import { NamesInClubs, PlayerSearch, type Resident, visitsOf } from "./search";

type Detail = Schemas["PlayerDetail"];

/** Everyone in the room. */
export function Players() {
  const [open, setOpen] = useState<Resident | null>(null);
  const close = (): void => setOpen(null);
  return (
    <section class="panel stack">
      <PlayerSearch pick={setOpen}>
        {({ replace }) =>
          open && (
            <PlayerSheet
              player={open}
              close={close}
              changed={(now) => {
                close();
                replace(open.id, now);
              }}
            />
          )
        }
      </PlayerSearch>
    </section>
  );
}

interface SheetProps<T> {
  player: T;
  /** Is given nobody once the player has been deleted. */
  changed(now?: Resident): void;
}

function PlayerSheet({ player: { id, name }, changed, close }: SheetProps<Resident> & { close(): void }) {
  return (
    <Dialog title={name} close={close}>
      <Loaded from={useFetched(() => ask("GET /owner/players/{id}", { id }), id)}>
        {(player) => <Actions player={player} changed={changed} />}
      </Loaded>
    </Dialog>
  );
}

function Actions({ player, changed }: SheetProps<Detail>) {
  const { id, name, tables, sets, clubs } = player;
  const [nameLocked, lock] = useState(player.nameLocked ?? false);
  const [deleting, setDeleting] = useState(false);
  const doomed = clubs.filter((club) => club.onlyOrganiser).map((club) => club.name);
  const rename = async (fields: FormData): Promise<void> => {
    changed(await ask("PATCH /owner/players/{id}", { id }, { ...nameIn(fields), nameLocked }));
    toast(t("owner.saved"));
  };
  const remove = async (): Promise<void> => {
    await ask("DELETE /owner/players/{id}", { id });
    changed();
    toast(t("owner.deleted", { name }));
  };
  return (
    <>
      <p class="help">
        <NamesInClubs player={player} />
        <span class="help">{visitsOf(player)}</span>
        <span class="help">{t("owner.holds", { tables, sets })}</span>
        {clubs.length > 0 && t("owner.inClubs", { clubs: list(clubs.map((club) => club.name)) })}
      </p>
      <Form action={t("shell.save")} submit={rename}>
        <NameField label={t("owner.name")} value={name} />
        <Toggle
          label={t("owner.lock")}
          help={sentences(t("owner.lockHelp"), Boolean(player.namesInClubs) && t("owner.clubNamesStay"))}
          on={nameLocked}
          change={lock}
        />
      </Form>
      <Recovery player={player} />
      <button type="button" class="button danger" onClick={() => setDeleting(true)}>
        {t("owner.deletePlayer")}
      </button>
      {deleting && (
        <Confirm
          title={t("owner.deleteTitle", { name })}
          detail={sentences(
            t("owner.deletePlayerDetail"),
            doomed.length > 0 && t("owner.deletesClubs", { clubs: list(doomed) }),
          )}
          action={t("owner.delete")}
          confirm={() => remove().catch(complain)}
          close={() => setDeleting(false)}
        />
      )}
    </>
  );
}

/** Makes a link with which a device becomes the player. Its secret is in the fragment, which no log sees. */
function Recovery({ player: { id, name } }: { player: Detail }) {
  const [link, setLink] = useState<{ address: string; expires: string; loopback: boolean } | null>(null);
  const make = async (): Promise<void> => {
    const { address, loopback } = await api.room();
    const { secret, expires } = await ask("POST /owner/players/{id}/recovery", { id });
    setLink({ address: `${address}claim#${secret}`, expires, loopback });
  };
  return (
    <>
      <div class="field">
        <p class="help">{t("owner.recoveryHelp")}</p>
        <button type="button" class="button" onClick={() => make().catch(complain)}>
          {t("owner.recover")}
        </button>
      </div>
      {link && (
        <Dialog title={t("owner.recovery")} close={() => setLink(null)}>
          <p>
            {t("owner.recoveryDetail", {
              name,
              time: new Date(link.expires).toLocaleTimeString(locale, { timeStyle: "short" }),
            })}
          </p>
          {link.loopback && (
            <p class="help">{rich("settings.transferLoopback", { command: <code>parlor --lan</code> })}</p>
          )}
          <div class="owner-code">
            <QRCode address={link.address} />
          </div>
          <ShareLink address={link.address} />
        </Dialog>
      )}
    </>
  );
}
