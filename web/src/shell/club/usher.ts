// Takes a member to each of their rounds, from whichever page they have wandered to.
import { signal } from "@preact/signals";
import { go, route } from "../../board/pages/route";
import { toast } from "../../board/pages/toast";
import { t } from "../../language";
import { call } from "../../link/call";
import { isFinal } from "./polled";
import type { Lobby } from "./types";

const busyMs = 1000;
const idleMs = 3000;

/** How long after leaving a club's pages a member is still fetched for a tournament that starts. */
const lessonMs = 60 * 60_000;

/** The latest word from the club that is being followed. `at` is the `performance.now()` when it came. */
export const lobby = signal<(Lobby & { club: string; at: number }) | null>(null);

let followed: { club: string; until: number; table?: string } | null = null;

/** Starts following a club, in place of any other. The member is taken to a round in play even if they have left it. */
export default function usher(club: string): void {
  const mine = { club, until: Date.now() + lessonMs, table: undefined as string | undefined };
  followed = mine;
  const ask = async (): Promise<void> => {
    if (followed !== mine) return;
    const answer = await call("GET /clubs/{id}/lobby", { id: club }).catch((error) => {
      if (!isFinal(error)) return;
      mine.until = 0;
      // The table of someone who has been removed could only say that they resigned.
      if (!mine.table || route.value.parts[1] !== mine.table) return;
      go("", { replace: true });
      toast(t("club.noLongerIn"));
    });
    if (followed !== mine) return;
    const [section, id, page] = route.value.parts;
    const active = (section === "c" && id === club) || answer?.tournament?.status === "playing";
    if (answer) {
      lobby.value = { ...answer, club, at: performance.now() };
      if (active) mine.until = Date.now() + lessonMs;
      const table = answer.tournament?.table;
      if (table && table !== mine.table && page !== "wall") {
        mine.table = table;
        // Back must not lead to a page that would send the member straight here again.
        if (id !== table) go(`t/${table}`, { replace: section === "c" || section === "t" });
      }
    }
    if (Date.now() < mine.until) setTimeout(ask, active ? busyMs : idleMs);
  };
  void ask();
}
