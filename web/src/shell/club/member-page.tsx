import { useEffect, useState } from "preact/hooks";
import { Avatar } from "../../board/kit";
import { Confirm } from "../../board/pages/dialog";
import { Page } from "../../board/pages/page";
import { go, href } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { t } from "../../language";
import { call } from "../../link/call";
import { History, Latest } from "./history";
import type { Club, Tournament } from "./types";
import usher, { lobby } from "./usher";
import { waitOf } from "./words";

export interface ClubProps {
  club: Club;
  /** Reads the club again. */
  changed(): Promise<void>;
  stale?: boolean;
}

/** Returns the club's latest tournament, and has a member taken to their rounds in it. */
export function useLatest(club: Club): Tournament | undefined {
  useEffect(() => usher(club.id), [club.id]);
  return lobby.value?.club === club.id ? lobby.value.tournament : undefined;
}

/** Where a member waits. */
export function MemberPage({ club, stale }: ClubProps) {
  const tournament = useLatest(club);
  const [leaving, setLeaving] = useState(false);
  const { name = "", avatar = "" } = club.members.find(({ id }) => id === club.you) ?? {};
  const leave = (): void => void call("POST /clubs/{id}/leave", { id: club.id }).then(() => go(""), complain);
  return (
    <Page title={club.name}>
      <section class="panel club-wait">
        <Avatar seat={{ avatar }} />
        <h2>{t("club.youAre", { name })}</h2>
        <Waiting tournament={tournament} stale={stale} />
      </section>
      {tournament && <Latest tournament={tournament} />}
      <History club={club} />
      <div class="row even">
        <a class="button quiet" href={href(`c/${club.id}/name`)}>
          {t("club.notYou")}
        </a>
        <button type="button" class="button quiet" onClick={() => setLeaving(true)}>
          {t("club.leave")}
        </button>
      </div>
      {leaving && (
        <Confirm
          title={t("club.leave")}
          detail={t("club.leaveDetail")}
          action={t("club.leave")}
          confirm={leave}
          close={() => setLeaving(false)}
        />
      )}
    </Page>
  );
}

/** Tells a member why they wait. One who missed a round can say that they are back. */
export function Waiting({ tournament, stale }: { tournament?: Tournament; stale?: boolean }) {
  const why = tournament?.status === "playing" ? waitOf(tournament) : t("club.waitStart");
  return (
    <>
      <p role="status">{stale ? t("club.offline") : why}</p>
      {tournament?.waiting === "away" && (
        <button
          type="button"
          class="button primary large"
          onClick={() => call("POST /tournaments/{id}/return", { id: tournament.id }).catch(complain)}
        >
          {t("club.back")}
        </button>
      )}
    </>
  );
}
