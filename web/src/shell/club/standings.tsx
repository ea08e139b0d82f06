import { useMemo } from "preact/hooks";
import { Avatar, useClock } from "../../board/kit";
import { number, t } from "../../language";
import type { Standing, Tournament } from "./types";
import { raceTime } from "./words";
import "./standings.css";

const tiebreakHelp = {
  opponents: t("club.tiebreakOpponents"),
  beaten: t("club.tiebreakBeaten"),
  time: t("club.tiebreakTime"),
};

interface StandingsProps {
  tournament: Tournament;
  rows?: readonly Standing[];
}

/** A tournament's table, with the sum that breaks its ties and what that means. */
export function Standings({ tournament: { standings, tiebreak, you }, rows = standings }: StandingsProps) {
  const race = tiebreak === "time";
  return (
    <table class="standings">
      <caption class="help">{tiebreakHelp[tiebreak]}</caption>
      <Head columns={race ? [t("club.time")] : [t("club.points"), t("club.tiebreak")]} />
      <tbody>
        {rows.map((row) => (
          <tr key={row.member} aria-current={row.member === you}>
            <td>{row.place}</td>
            <th scope="row">
              <span>
                <Avatar seat={{ avatar: row.avatar ?? "", away: row.away }} />
                <bdi class="clip">{row.name}</bdi>
                {row.away && <span class="badge">{t("club.away")}</span>}
              </span>
            </th>
            <td>{race ? (row.tookMs ? raceTime(row.tookMs) : "–") : number(row.points)}</td>
            {!race && <td>{number(row.tiebreak)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The headings of a table of places and names. */
export function Head({ columns }: { columns: readonly string[] }) {
  return (
    <thead>
      <tr>
        <th scope="col">
          <span class="visually-hidden">{t("club.place")}</span>
        </th>
        {[t("club.name"), ...columns].map((column) => (
          <th key={column} scope="col">
            {column}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** More than this many on one step are counted, not named. */
const mostOnAStep = 4;

/** The first three places. Equals share a step, and nobody stands on one without a point. */
export function Podium({ tournament: { standings } }: { tournament: Tournament }) {
  const steps = [1, 2, 3].flatMap((place) => {
    const rows = standings.filter((row) => row.place === place && row.points > 0);
    return rows[0] ? [{ ...rows[0], rows }] : [];
  });
  if (steps.length === 0) return null;
  return (
    <ol class="podium" aria-label={t("club.podium")}>
      {steps.map(({ place, points, tookMs, rows }) => (
        <li key={place} data-place={place} data-shared={rows.length > 1}>
          {rows.slice(0, mostOnAStep).map(({ member, name, avatar = "" }) => (
            <p key={member}>
              <Avatar seat={{ avatar }} />
              <bdi class="clip-2">{name}</bdi>
            </p>
          ))}
          {rows.length > mostOnAStep && <p>{t("club.more", { count: rows.length - mostOnAStep })}</p>}
          <div>
            <b>{place}</b>
            {tookMs ? raceTime(tookMs) : t("club.pointCount", { count: points })}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** What is left of an arena's time, as minutes and seconds. */
export function Countdown({ tournament }: { tournament: Tournament }) {
  const { remainingMs, paused = false } = tournament;
  const clock = useMemo(
    () => (remainingMs ? { remainingMs, paused, at: performance.now() } : null),
    [tournament],
  );
  const left = useClock(clock);
  if (left === null) return null;
  const seconds = Math.ceil(left / 1000);
  return (
    <b class="countdown" role="timer" aria-label={t("club.timeLeft")} data-low={seconds <= 30}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
