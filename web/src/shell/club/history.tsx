import type { ComponentChildren } from "preact";
import { Glyph } from "../../board/kit/glyph";
import { href } from "../../board/pages/route";
import { ago, list, number, t } from "../../language";
import { Countdown, Head, Podium, Standings } from "./standings";
import type { Club, Tournament } from "./types";
import { stageOf, titleOf } from "./words";

/** A tournament's stage and standings. Its children are what can be done about it. */
export function Summary({ tournament, children }: { tournament: Tournament; children?: ComponentChildren }) {
  return (
    <section class="panel stack">
      <header class="club-stage">
        <div>
          <h2>{titleOf(tournament)}</h2>
          <p class="help">{stageOf(tournament)}</p>
        </div>
        <Countdown tournament={tournament} />
      </header>
      {children}
      {tournament.status === "over" && <Podium tournament={tournament} />}
      <Standings tournament={tournament} />
    </section>
  );
}

/** The latest tournament, as far as the lobby has it, and the way to the rest. */
export function Latest({ tournament, children }: { tournament: Tournament; children?: ComponentChildren }) {
  return (
    <Summary tournament={tournament}>
      <div class="row even">
        {children}
        <a class="button" href={href(`c/${tournament.club}/tournaments/${tournament.id}`)}>
          <Glyph name="review" />
          {t("club.allResults")}
        </a>
      </div>
    </Summary>
  );
}

/** The season's table and the past tournaments, once there are any. */
export function History({ club: { id, season, tournaments, you } }: { club: Club }) {
  const past = tournaments.filter(({ over }) => over);
  return (
    <>
      {season.length > 0 && (
        <details class="panel club-more">
          <summary>{t("club.season")}</summary>
          <table class="standings">
            <Head columns={[t("club.points"), t("club.firsts")]} />
            <tbody>
              {season.map(({ member, place, name, points, firsts }) => (
                <tr key={member} aria-current={member === you}>
                  <td>{place}</td>
                  <th scope="row">
                    <span>
                      <bdi class="clip">{name}</bdi>
                    </span>
                  </th>
                  <td>{number(points)}</td>
                  <td>{firsts}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
      {past.length > 0 && (
        <details class="panel club-more">
          <summary>{t("club.past")}</summary>
          <ul class="club-list">
            {past.map((each) => (
              <li key={each.id}>
                <a href={href(`c/${id}/tournaments/${each.id}`)}>
                  <Glyph name="trophy" />
                  <span>
                    {titleOf(each)}
                    <span class="help">
                      {[ago(each.started), list(each.winners)].filter(Boolean).join(" · ")}
                    </span>
                  </span>
                </a>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
