import { Toggle } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { Page } from "../../board/pages/page";
import { href } from "../../board/pages/route";
import { ShareLink } from "../../board/pages/share";
import { complain } from "../../board/pages/toast";
import { t } from "../../language";
import { call } from "../../link/call";
import { Controls } from "./controls";
import { History, Latest } from "./history";
import { type ClubProps, useLatest, Waiting } from "./member-page";
import { Knocks, Members } from "./members";
import { ClubSettings } from "./settings";
import { WayIn } from "./way-in";

/** Where an organiser runs a club. */
export default function OrganiserPage(props: ClubProps) {
  const { club, changed, stale } = props;
  const { id } = club;
  const tournament = useLatest(club);
  const playing = tournament?.status === "playing";
  return (
    <Page title={club.name} wide>
      <div class="row even">
        {!playing && (
          <a class="button primary large" href={href(`c/${id}/new`)}>
            <Glyph name="trophy" />
            {t("club.newTournament")}
          </a>
        )}
        <a class="button large" href={href(`c/${id}/wall`)} target="_blank" rel="noopener">
          <Glyph name="eye" />
          {t("club.showWall")}
        </a>
      </div>
      {(stale || (club.you && playing)) && <Waiting tournament={tournament} stale={stale} />}
      <Knocks {...props} />
      <div class="club-columns">
        <div class="stack">
          {tournament && (
            <Latest tournament={tournament}>
              <Controls tournament={tournament} />
            </Latest>
          )}
          <section class="panel stack">
            <WayIn id={id} code={club.code}>
              {(address) => <ShareLink address={address} />}
            </WayIn>
            <Toggle
              label={t("club.doorOpen")}
              help={club.closed ? t("club.doorClosedHelp") : t("club.doorOpenHelp")}
              on={!club.closed}
              change={(open) =>
                call("PATCH /clubs/{id}", { id }, { closed: !open }).catch(complain).then(changed)
              }
            />
          </section>
        </div>
        <div class="stack">
          <Members {...props} />
          <History club={club} />
          <ClubSettings {...props} />
        </div>
      </div>
    </Page>
  );
}
