import { useState } from "preact/hooks";
import { Toggle } from "../../board/kit";
import { GlyphButton } from "../../board/kit/glyph";
import { Confirm, Dialog } from "../../board/pages/dialog";
import { Form } from "../../board/pages/form";
import { complain, toast } from "../../board/pages/toast";
import { list, sentences, t } from "../../language";
import type { Schemas } from "../../link/types";
import { ask } from "./ask";
import { List, usePages } from "./list";
import { PlayerSearch, type Resident } from "./search";

type Club = Schemas["Overview"];

const organisersOf = (club: Club): string => list(club.organisers.map(({ name }) => name));

/** Every club, with its size and its organisers. */
export function Clubs() {
  const pages = usePages<Club>((query) =>
    ask("GET /owner/clubs", query).then(({ clubs, next }) => [clubs, next]),
  );
  const [appointing, appoint] = useState<Club | null>(null);
  const [deleting, setDeleting] = useState<Club | null>(null);
  const remove = async ({ id, name }: Club): Promise<void> => {
    await ask("DELETE /owner/clubs/{id}", { id });
    pages.replace(id);
    toast(t("owner.deleted", { name }));
  };
  return (
    <section class="panel stack">
      <List
        label={t("owner.clubs")}
        empty={pages.search.name ? t("owner.noneNamed") : t("owner.noClubs")}
        pages={pages}
      >
        {(club) => (
          <div class="owner-row">
            <span>
              <bdi>{club.name}</bdi> {club.playing && <span class="badge">{t("owner.playing")}</span>}
              <span class="help">
                {t("owner.clubSize", { members: club.members, tournaments: club.tournaments })}
              </span>
              <span class="help">{t("owner.organisedBy", { names: organisersOf(club) })}</span>
            </span>
            <GlyphButton
              glyph="friends"
              label={t("owner.appointFor", { name: club.name })}
              onClick={() => appoint(club)}
            />
            <GlyphButton
              glyph="bin"
              label={t("owner.deleteName", { name: club.name })}
              onClick={() => setDeleting(club)}
            />
          </div>
        )}
      </List>
      {appointing && (
        <Appointment
          club={appointing}
          close={() => appoint(null)}
          changed={(club) => pages.replace(club.id, club)}
        />
      )}
      {deleting && (
        <Confirm
          title={t("owner.deleteTitle", { name: deleting.name })}
          detail={sentences(deleting.playing && t("owner.clubPlaying"), t("owner.deleteClubDetail"))}
          action={t("owner.delete")}
          confirm={() => remove(deleting).catch(complain)}
          close={() => setDeleting(null)}
        />
      )}
    </section>
  );
}

function Appointment({ club, changed, close }: { club: Club; changed(now: Club): void; close(): void }) {
  const [picked, pick] = useState<Resident | null>(null);
  const [alone, setAlone] = useState(false);
  const appoint = async (player: string): Promise<void> => {
    changed(await ask("POST /owner/clubs/{id}/organisers", { id: club.id }, { player, alone }));
    pick(null);
    setTimeout(close); // after the dialog above it, so that each hands the focus back in turn
    toast(t("owner.saved"));
  };
  return (
    <Dialog title={t("owner.appointFor", { name: club.name })} close={close}>
      <PlayerSearch pick={pick} />
      {picked && (
        <Dialog title={picked.name} close={() => pick(null)}>
          <Form action={t("owner.appoint")} submit={() => appoint(picked.id)}>
            <p>{t("owner.appointDetail", { name: picked.name, club: club.name })}</p>
            <Toggle
              label={t("owner.alone")}
              help={t("owner.organisedBy", { names: organisersOf(club) })}
              on={alone}
              change={setAlone}
            />
          </Form>
        </Dialog>
      )}
    </Dialog>
  );
}
