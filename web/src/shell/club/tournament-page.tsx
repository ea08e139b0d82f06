import { useState } from "preact/hooks";
import { Glyph, GlyphButton } from "../../board/kit/glyph";
import { Dialog } from "../../board/pages/dialog";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Page } from "../../board/pages/page";
import { href } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { number, t } from "../../language";
import { call } from "../../link/call";
import { arrive } from "../player";
import { Controls } from "./controls";
import { Summary } from "./history";
import { usePolled } from "./polled";
import type { Pairing, Tournament } from "./types";

/** A tournament's whole standings, and each of its boards with its review. */
export default function TournamentPage({ id }: { id: string }) {
  const polled = usePolled(() => arrive().then(() => call("GET /tournaments/{id}", { id })), 2000);
  return (
    <Loaded from={polled}>
      {(tournament) => <Results tournament={tournament} changed={polled.again} />}
    </Loaded>
  );
}

function Results({ tournament, changed }: { tournament: Tournament; changed(): Promise<void> }) {
  const { value: club } = useFetched(() => call("GET /clubs/{id}", { id: tournament.club }), "");
  const [correcting, correct] = useState<Pairing | null>(null);
  const names = new Map(tournament.standings.map(({ member, name }) => [member, name]));
  const namesAt = ({ members }: Pairing): string[] =>
    members.map((member) => (member ? (names.get(member) ?? t("club.formerMember")) : t("club.computer")));
  const rounds = [...new Set(tournament.boards.map(({ round }) => round))].sort((a, b) => b - a);
  return (
    <Page title={t("club.allResults")} back={`c/${tournament.club}`} wide>
      <div class="club-columns">
        <Summary tournament={tournament}>
          {club?.organiser && (
            <div class="row even">
              <Controls tournament={tournament} />
            </div>
          )}
        </Summary>
        <div class="stack">
          {rounds.map((round) => (
            <section key={round} class="panel">
              <h2>{t("club.round", { round })}</h2>
              <ul class="club-list">
                {tournament.boards
                  .filter((board) => board.round === round)
                  .map((board) => (
                    <li key={board.table} aria-current={board.members.includes(tournament.you ?? "")}>
                      <BoardLink board={board} names={namesAt(board)} />
                      {club?.organiser && (
                        <GlyphButton
                          glyph="pencil"
                          label={t("club.correct", { board: namesAt(board).join(" – ") })}
                          onClick={() => correct(board)}
                        />
                      )}
                    </li>
                  ))}
              </ul>
            </section>
          ))}
        </div>
      </div>
      {correcting && (
        <Correction
          id={tournament.id}
          board={correcting}
          names={namesAt(correcting)}
          close={() => changed().then(() => correct(null))}
        />
      )}
    </Page>
  );
}

interface BoardProps {
  board: Pairing;
  names: string[];
}

/** Leads to a round's review, or to its table while it is in play or if an organiser had a hand in it. */
function BoardLink({ board: { table, over, points, corrected }, names }: BoardProps) {
  const reviewed = points && !corrected;
  const result =
    points?.map((each) => number(each)).join(" – ") ?? (over ? t("club.notCounted") : t("club.playingNow"));
  return (
    <a href={href(reviewed ? `t/${table}/review/1` : `t/${table}`)}>
      <Glyph name={reviewed ? "review" : "eye"} />
      <span>
        <bdi>{names[0]}</bdi>
        {names[1] && " – "}
        <bdi>{names[1]}</bdi>
        {corrected && <span class="help">{t("club.corrected")}</span>}
      </span>
      <span class="badge">{result}</span>
    </a>
  );
}

function Correction({ id, board, names, close }: BoardProps & { id: string; close(): void }) {
  const [first = "", second] = names;
  const results: [string, number[]][] = second
    ? [
        [t("club.wins", { name: first }), [1, 0]],
        [t("club.draw"), [0.5, 0.5]],
        [t("club.wins", { name: second }), [0, 1]],
        [t("club.noPoints"), [0, 0]],
      ]
    : [
        [t("club.timeCounts"), [1]],
        [t("club.noPoints"), [0]],
      ];
  return (
    <Dialog title={t("club.correct", { board: names.join(" – ") })} close={close}>
      {!board.over && <p>{t("club.correctStops")}</p>}
      {results.map(([label, points]) => (
        <button
          key={label}
          type="button"
          class="button"
          onClick={() =>
            call("PUT /tournaments/{id}/boards/{table}", { id, table: board.table }, { points }).then(
              close,
              complain,
            )
          }
        >
          {points.join() === board.points?.join() && <Glyph name="check" />}
          {label}
        </button>
      ))}
    </Dialog>
  );
}
