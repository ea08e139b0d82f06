import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../link/types";
import type { Offer } from "../progress/offer";

/** Returns the level that is offered after the table's round, once that is over. Its code is fetched only then. */
export function useOffer(table: Table): Offer | null {
  const [offer, setOffer] = useState<Offer | null>(null);
  const ended = table.status === "over" && !table.practice && !table.abandoned && table.you.length > 0;
  useEffect(() => {
    let wanted = ended;
    if (ended) {
      import("../progress/offer")
        .then((module) => module.default(table))
        .then((made) => wanted && setOffer(made))
        .catch(() => {}); // the result is whole without it, and the review has the round studied too
    }
    return () => {
      wanted = false;
      setOffer(null);
    };
  }, [table.id, table.round, ended]);
  return ended ? offer : null;
}
