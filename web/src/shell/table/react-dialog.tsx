import { Dialog } from "../../board/pages/dialog";
import { complain } from "../../board/pages/toast";
import { t } from "../../language";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { labels, type Name, names, pictures } from "./reactions";

/** The choice of reactions to send. */
export function ReactDialog({ table, close }: { table: Table; close(): void }) {
  const send = (name: Name): void => {
    api.react(table.id, name).catch(complain);
    close();
  };
  return (
    <Dialog title={t("table.react")} close={close}>
      <div class="reaction-choices">
        {names.map((name) => (
          <button key={name} type="button" class="button" onClick={() => send(name)}>
            <img src={pictures[name]} alt="" />
            {labels[name]}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
