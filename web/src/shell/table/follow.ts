import { useEffect, useState } from "preact/hooks";
import type { Fetched } from "../../board/pages/loaded";
import { t } from "../../language";
import { api } from "../../link/api";
import { Refusal } from "../../link/link";
import type { Message, Table } from "../../link/types";
import { withShownNames } from "./holders";
import { withEarlierEvents } from "./progress";
import { showReaction } from "./reactions";
import { withPresence } from "./seating";

/**
 * Follows a table from one of its other pages, so that the player does not show as away. The table has all of
 * its round's events. The player must be known first, since the feed is theirs. The page draws
 * `Reactions`, since none waits for a player who is here.
 */
export function useFollowedTable(id: string): Fetched<Table> {
  const [state, setState] = useState<Fetched<Table>>({});
  useEffect(() => {
    let table: Table | undefined;
    const receive = async (news: Message): Promise<void> => {
      if (news.type === "table") {
        table = withEarlierEvents(await withShownNames(news.table), table);
        setState({ value: table });
      } else if (news.type === "presence" && table) {
        table = withPresence(table, news.connected);
        setState({ value: table });
      } else if (news.type === "reaction" && table) {
        showReaction(news.reaction, table);
      } else if (news.type === "gone") {
        feed.close();
        setState({ error: new Refusal(404, t("table.gone")) });
      }
    };
    let inbox = Promise.resolve();
    const feed = api.live(id, {
      message(news) {
        inbox = inbox.then(() => receive(news));
      },
      // A socket that is turned away does not say why.
      lost: () => void api.table(id).catch((error) => setState((now) => (now.value ? now : { error }))),
    });
    return () => feed.close();
  }, [id]);
  return state;
}
