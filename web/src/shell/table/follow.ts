import { useEffect, useState } from "preact/hooks";
import type { Fetched } from "../../board/pages/loaded";
import { t } from "../../language";
import { api } from "../../link/api";
import { Refusal } from "../../link/link";
import type { Table } from "../../link/types";
import { withEarlierEvents } from "./progress";
import { withPresence } from "./seating";

/**
 * Follows a table from one of its other pages, so that the player does not show as away. The table has all of
 * its round's events. The player must be known first, since the feed is theirs.
 */
export function useFollowedTable(id: string): Fetched<Table> {
  const [state, setState] = useState<Fetched<Table>>({});
  useEffect(() => {
    const feed = api.live(id, {
      message(news) {
        if (news.type === "table") setState(({ value }) => ({ value: withEarlierEvents(news.table, value) }));
        if (news.type === "presence")
          setState((now) => (now.value ? { value: withPresence(now.value, news.connected) } : now));
        if (news.type !== "gone") return;
        feed.close();
        setState({ error: new Refusal(404, t("table.gone")) });
      },
      // A socket that is turned away does not say why.
      lost: () => void api.table(id).catch((error) => setState((now) => (now.value ? now : { error }))),
    });
    return () => feed.close();
  }, [id]);
  return state;
}
