import { useEffect } from "preact/hooks";
import { go } from "../../board/pages/route";
import type { Table } from "../../link/types";

/** How long a result stays on screen, unless the next round comes sooner. */
const resultMs = 5000;

/** At a tournament's table, has its player taken to their next round, or else to where they are told why they wait. */
export function useTournament({ tournament, you, status }: Table, seenInPlay: boolean): void {
  const club = you.length > 0 ? tournament?.club : undefined;
  const playing = status === "playing";
  useEffect(() => {
    if (club && playing) import("../club/usher").then(({ default: usher }) => usher(club)).catch(() => {}); // the club's page starts it too
  }, [club]);
  useEffect(() => {
    if (!club || playing || !seenInPlay) return;
    const timer = setTimeout(() => go(`c/${club}`, { replace: true }), resultMs);
    return () => clearTimeout(timer);
  }, [club, playing]);
}
