import { useEffect, useState } from "preact/hooks";
import type { AnyGame } from "../../board/contract";
import { announce, sound } from "../../board/kit";
import { GlyphButton } from "../../board/kit/glyph";
import { muted } from "../../board/kit/preferences";
import { lazy } from "../../board/pages/loaded";
import { useTitle } from "../../board/pages/title";
import type { Table, TableSeat } from "../../link/types";
import { levelOf, nameOf } from "../catalog";
import { BoardPage } from "../parts/board-page";
import { Plates } from "../parts/plates";
import { Stage } from "../parts/stage";
import { words } from "../words";
import { Celebration } from "./celebration";
import { Cover } from "./cover";
import { Dock } from "./dock";
import { Log } from "./log";
import { Reactions } from "./reactions";
import { type Scene, sceneOf } from "./scene";
import { hasCompany, isAway, seatsAt } from "./seating";
import type { Latest, Session } from "./session";
import { type Sheet, Sheets } from "./sheets";

const Gathering = lazy(() => import("./gathering"));

/** A table: its board or its invitation, with everything around it. */
export function TableView({ session, latest }: { session: Session; latest: Latest }) {
  const { table, game, round } = latest;
  const [sheet, open] = useState<Sheet | null>(null);
  const scene = round && sceneOf(session, latest, round);
  const shown = scene?.shown ?? table;
  useTitle(nameOf(table.game), table.legal.length > 0 && hasCompany(table));
  useCalls(scene, table, round?.witnessed ?? false);

  const tools = (
    <>
      <span class="muter">
        <GlyphButton
          glyph={muted.value ? "mute" : "sound"}
          label={muted.value ? words.table.unmute : words.table.mute}
          onClick={() => {
            muted.value = !muted.value;
          }}
        />
      </span>
      <GlyphButton glyph="help" label={words.table.howToPlay} onClick={() => open("help")} />
      <GlyphButton glyph="menu" label={words.table.menu} onClick={() => open("menu")} />
    </>
  );
  const plates = table.seats.length > 1 && !(scene && game.drawsSeats) && (
    <Plates
      seats={seatsAt(table)}
      Piece={game.Piece}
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
      phase={session.asking.value ? "busy" : (scene?.phase ?? "waiting")}
      tools={tools}
      plates={plates}
      dock={<Dock session={session} latest={latest} scene={scene} open={open} />}
      aside={round && <Log lines={round.log.value} />}
    >
      <Stage label={words.table.board}>
        {round && scene ? (
          <>
            <div class="board-holder" inert={scene.phase === "cover"}>
              <game.Board key={table.round} {...scene.board} />
            </div>
            {scene.phase === "cover" && <Cover table={table} round={round} />}
          </>
        ) : (
          <Gathering session={session} table={table} open={open} />
        )}
      </Stage>
      {round?.witnessed && scene?.board.result && (
        <Celebration key={table.round} result={scene.board.result} headline={scene.headline} />
      )}
      <Reactions />
      {sheet && <Sheets sheet={sheet} session={session} latest={latest} open={open} />}
    </BoardPage>
  );
}

/** The round's number, or the tally once there is one. */
function subtitleOf({ seats, you, round, practice }: Table): string {
  const tally = seats[you[0] ?? 0]?.tally;
  const played = tally ? tally.wins + tally.losses + tally.draws : 0;
  if (tally && played > 0 && you.length === 1) return words.table.tally(tally);
  const name = practice ? words.table.practice : words.table.round(round);
  return tally?.draws ? `${name} · ${words.table.draws(tally.draws)}` : name;
}

/** The few words under a name: what is unusual about the seat, or else who it is and how often it has won. */
function noteOf(game: AnyGame, { you }: Table, seat: TableSeat, index: number, wins: number): string {
  if (seat.resigned) return words.seats.resigned;
  if (seat.lent) return words.seats.lent;
  if (isAway(seat)) return words.seats.away;
  const who = seat.bot ? levelOf(game, seat.bot) : you.length === 1 && you[0] === index && words.you;
  return [who, wins > 0 && words.table.wins(wins)].filter(Boolean).join(" · ");
}

/** Calls out the player's turn and the result, by sound and to a screen reader. */
function useCalls(scene: Scene | null, table: Table, witnessed: boolean): void {
  const call = scene?.phase === "move" || scene?.phase === "over" ? scene.headline : null;
  const calling = table.you.includes(scene?.board.turn ?? -1);
  const [said] = useState({ call: "" });
  useEffect(() => {
    // One turn of several moves is called once.
    if (!calling && !call) said.call = "";
    if (!call || call === said.call) return;
    if (scene?.board.result) {
      if (witnessed) sound(scene.board.result.outcome);
    } else if (!said.call && hasCompany(table)) sound("turn");
    said.call = call;
    announce([call, scene?.detail].filter(Boolean).join(" "));
  }, [call, calling]);
}
