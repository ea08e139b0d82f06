// Bringing a player's data from a file, where there is no server to keep it.
import { useRef, useState } from "preact/hooks";
import { Confirm } from "../../board/pages/dialog";
import { restart } from "../../board/pages/route";
import { complain, toast } from "../../board/pages/toast";
import { t } from "../../language";
import type { OwnStore, Saved } from "../../link/link";
import { me } from "../player";

/** A button that asks for a file from "Download my data", and says what it holds before replacing anything. */
export function LoadData({ store }: { store: OwnStore }) {
  const picker = useRef<HTMLInputElement>(null);
  const [saved, setSaved] = useState<Saved | null>(null);
  const [reading, setReading] = useState(false);
  const read = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    toast(""); // any word on the last file is no longer true
    setReading(true);
    await store.open(file).then(setSaved, complain);
    setReading(false);
    input.value = ""; // or else choosing the same file again would do nothing
  };
  return (
    <>
      <button type="button" class="button" aria-busy={reading} onClick={() => picker.current?.click()}>
        {t("site.load")}
      </button>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => read(currentTarget)} />
      {saved && (
        <Confirm
          title={t("site.loadTitle")}
          detail={t("site.loadDetail", {
            name: saved.name,
            tables: saved.tables,
            present: me.value?.name ?? "",
          })}
          action={t("site.replace")}
          confirm={() => store.replace(saved).then(restart, complain)}
          close={() => setSaved(null)}
        />
      )}
    </>
  );
}
