import { useEffect, useState } from "preact/hooks";
import type { AnyGame } from "../../board/contract";
import { announce, sound, speak, useKeys } from "../../board/kit";
import { Glyph, GlyphButton } from "../../board/kit/glyph";
import { muted } from "../../board/kit/preferences";
import { lazy } from "../../board/pages/loaded";
import { useTitle } from "../../board/pages/title";
import { sentences, t } from "../../language";
import type { Table, TableSeat } from "../../link/types";
import { badgeTable, isCalling } from "../badge";
import { levelOf, nameOf } from "../catalog";
import { BoardPage } from "../parts/board-page";
import { Plates } from "../parts/plates";
import { focusBoard, Stage } from "../parts/stage";
import { Cover } from "./cover";
import { Dock } from "./dock";
import { absenceOf, seatsAt } from "./holders";
import { Log } from "./log";
import { Reactions, useWaitingReactions } from "./reactions";
import { type Scene, sceneOf } from "./scene";
import { hasCompany, isAway } from "./seating";
import type { Session, TableState } from "./session";
import type { Sheet } from "./sheets";
import { useTournament } from "./tournament";
import { useLater } from "./use-later";

const WaitingRoom = lazy(() => import("./waiting-room"));

/** A table: its board or its invitation, with everything around it. */
export function TableView({ session, state }: { session: Session; state: TableState }) {
  const { table, game, round } = state;
  const [sheet, open] = useState<Sheet | null>(null);
  const later = useLater(state.table.ply > 0, sheet !== null, () => open(null));
  const scene = round && sceneOf(session, state, round);
  const shown = scene?.shown ?? table;
  const calling = isCalling(table);
  useTitle(nameOf(table.game), calling);
  useEffect(() => badgeTable(table.id, calling), [calling]);
  useWaitingReactions(table);
  useAnnouncements(scene, state);
  useKeys(enterBoard);
  useTournament(table, Boolean(round?.seenInPlay));

  const tools = (
    <>
      <span class="muter">
        <GlyphButton
          glyph={muted.value ? "mute" : "sound"}
          label={muted.value ? t("table.unmute") : t("table.mute")}
          onClick={() => {
            muted.value = !muted.value;
          }}
        />
      </span>
      <GlyphButton glyph="help" label={t("shell.howToPlay")} onClick={() => open("help")} />
      <GlyphButton glyph="menu" label={t("table.menu")} onClick={() => open("menu")} />
    </>
  );
  const plates = table.seats.length > 1 && !(scene && game.drawsSeats) && (
    <Plates
      seats={seatsAt(table)}
      Piece={game.Piece}
      view={scene?.board.view}
      turn={scene?.board.turn ?? null}
      scores={game.scored ? scene?.board.scores : undefined}
      winners={scene?.board.result?.outcome === "draw" ? [] : scene?.board.result?.winners}
      notes={table.seats.map((seat, i) => noteOf(game, table, seat, i, shown.seats[i]?.tally.wins ?? 0))}
    />
  );

  return (
    <BoardPage
      title={nameOf(table.game)}
      subtitle={subtitleOf(shown)}
      phase={session.requesting.value ? "busy" : (scene?.phase ?? "waiting")}
      tools={tools}
      plates={scene ? plates : plates && <div class="roster">{plates}</div>}
      dock={<Dock session={session} state={state} scene={scene} open={open} />}
      aside={round && <Log lines={round.log.value} />}
    >
      <Stage label={t("shell.board")}>
        {round && scene ? (
          <>
            <div class="board-holder" inert={scene.phase === "cover"}>
              <game.Board key={table.round} {...scene.board} />
            </div>
            {scene.phase === "cover" && <Cover table={table} round={round} />}
          </>
        ) : (
          <WaitingRoom session={session} table={table} open={open} />
        )}
      </Stage>
      {later && round?.seenInPlay && scene?.board.result && (
        <later.Celebration
          key={table.round}
          result={scene.board.result}
          headline={scene.headline}
          place={game.banner}
        />
      )}
      {scene?.board.unsent && (
        <p class="unsent-badge" aria-hidden="true">
          <Glyph name="clock" />
          {t("table.unsent")}
        </p>
      )}
      <Reactions />
      {sheet && later && <later.Sheets sheet={sheet} session={session} state={state} open={open} />}
    </BoardPage>
  );
}

/** What these sides have played so far. The table's own count of rounds includes other games and opponents. */
function subtitleOf({ seats, you, round, practice, tournament, holdings, status }: Table): string {
  if (tournament) return t("table.tournament");
  if (practice) return t("table.practice");
  const tally = seats[you[0] ?? 0]?.tally;
  const played = tally ? tally.wins + tally.losses + tally.draws : 0;
  if (tally && played > 0 && you.length === 1) return t("table.tally", tally);
  if (played === 0)
    return holdings || status === "over" ? t("table.round", { round }) : t("table.firstRound");
  const name = t("table.roundsPlayed", { count: played });
  return tally?.draws ? `${name} · ${t("table.draws", { count: tally.draws })}` : name;
}

/** The few words under a name: what is unusual about the seat, or else who it is and how often it has won. */
function noteOf(game: AnyGame, table: Table, seat: TableSeat, index: number, wins: number): string {
  const { you } = table;
  const absence = absenceOf(table, index);
  if (absence) return absence;
  if (isAway(seat)) return t("table.away");
  const who = seat.bot ? levelOf(game, seat.bot) : you.length === 1 && you[0] === index && t("shell.you");
  return [who, wins > 0 && t("table.wins", { count: wins })].filter(Boolean).join(" · ");
}

/** Takes an arrow key that nothing else wants to the board, where the arrows lead from place to place. */
function enterBoard(key: string): boolean {
  const wanted = key.startsWith("Arrow") && !document.activeElement?.closest(".stage, [tabindex='0']");
  if (wanted) focusBoard();
  return wanted;
}

/** Calls out the player's turn and the result, by sound and to a screen reader. */
function useAnnouncements(scene: Scene | null, { table, game, round }: TableState): void {
  const call = scene?.phase === "move" || scene?.phase === "over" ? scene.headline : null;
  const calling = scene?.board.seats[scene.board.turn ?? -1]?.mine;
  const [said] = useState({ call: "" });
  useEffect(() => {
    // One turn of several moves is called once.
    if (!calling && !call) said.call = "";
    if (!call || call === said.call) return;
    if (scene?.board.result) {
      if (round?.seenInPlay) sound(scene.board.result.outcome);
    } else if (!said.call && hasCompany(table)) sound("turn");
    said.call = call;
    announce(sentences(call, scene?.detail));
    if (round?.seenInPlay && game.speaks?.(table.options)) speak(call);
  }, [call, calling]);
  useEffect(() => {
    if (scene?.board.unsent) announce(t("table.unsent"));
  }, [scene?.board.unsent]);
}
