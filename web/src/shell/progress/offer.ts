// What follows a round: its errors are noted for later, and a run of wins or losses brings another level.
import { t } from "../../language";
import { call } from "../../link/call";
import type { Arrangement, Table } from "../../link/types";
import { levelName } from "../catalog";

export interface Offer {
  /** Why it is made. */
  detail: string;
  short: string;
  label: string;
  arrangement: Arrangement;
}

/** Has the room study a table's finished round, and returns the level to offer, if any. */
export default async function afterRound(table: Table): Promise<Offer | null> {
  const { offer } = await call("POST /tables/{id}/rounds/{n}/study", { id: table.id, n: table.round });
  if (!offer || !table.host) return null;
  const harder = String(offer.harder);
  const seats = table.seats.map(({ kind }) => (kind === "bot" ? `bot:${offer.bot}` : "me"));
  return {
    detail: t("progress.offer", { harder }),
    short: t("progress.offerShort", { harder }),
    label: t("progress.offerLabel", { harder, level: levelName(offer.bot) }),
    arrangement: { game: table.game, options: table.chosenOptions, seats },
  };
}
