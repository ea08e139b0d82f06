import { useState } from "preact/hooks";
import { GlyphButton } from "../../board/kit/glyph";
import { Confirm } from "../../board/pages/dialog";
import { complain, toast } from "../../board/pages/toast";
import { t } from "../../language";
import type { Schemas } from "../../link/types";
import { ask } from "./ask";
import { List, usePages } from "./list";
import { dateOf, size } from "./words";

type SetSize = Schemas["SetSize"];

/** Everyone's sets, with the room that they take. */
export function Sets() {
  const pages = usePages<SetSize>((query) =>
    ask("GET /owner/sets", query).then(({ sets, next }) => [sets, next]),
  );
  const [deleting, setDeleting] = useState<SetSize | null>(null);
  const remove = async ({ id, name }: SetSize): Promise<void> => {
    await ask("DELETE /owner/sets/{id}", { id });
    pages.replace(id);
    toast(t("owner.deleted", { name }));
  };
  return (
    <section class="panel stack">
      <List
        label={t("owner.sets")}
        empty={pages.search.name ? t("owner.noneNamed") : t("owner.noSets")}
        pages={pages}
      >
        {(set) => (
          <div class="owner-row">
            <span>
              <bdi>{set.name}</bdi>
              <span class="help">
                {t("owner.setSize", { pairs: set.pairs, photos: set.photos, size: size(set.bytes) })}
              </span>
              <span class="help">{t("owner.madeBy", { name: set.maker, date: dateOf(set.changed) })}</span>
            </span>
            <GlyphButton
              glyph="bin"
              label={t("owner.deleteName", { name: set.name })}
              onClick={() => setDeleting(set)}
            />
          </div>
        )}
      </List>
      {deleting && (
        <Confirm
          title={t("owner.deleteTitle", { name: deleting.name })}
          detail={t("sets.deleteDetail")}
          action={t("owner.delete")}
          confirm={() => remove(deleting).catch(complain)}
          close={() => setDeleting(null)}
        />
      )}
    </section>
  );
}
