import { useState } from "preact/hooks";
import type { AnyGame } from "../../board/contract";
import { Avatar, Toggle } from "../../board/kit";
import { GlyphButton } from "../../board/kit/glyph";
import { api } from "../../link/api";
import type { Table, TableSeat } from "../../link/types";
import { levelOf } from "../catalog";
import { Confirm, Dialog } from "../parts/dialog";
import { seatColour } from "../parts/plates";
import Profile, { ProfileForm } from "../settings/profile";
import { words } from "../words";
import { hasCompany, isAway } from "./seating";
import type { Session } from "./session";
import "./players.css";

interface PlayersProps {
  session: Session;
  table: Table;
  game: AnyGame;
}

/** Who is at the table, with their tallies, and what can be done about each seat. */
export default function Players(props: PlayersProps) {
  const { session, table } = props;
  const holdouts = table.seats.filter(({ kind, agrees }) => kind === "player" && !agrees);
  return (
    <>
      <ol class="players">
        {table.seats.map((seat, index) => (
          <Player key={index} {...props} seat={seat} index={index} />
        ))}
      </ol>
      {table.you.length > 0 && hasCompany(table) && (
        <Toggle
          label={words.seats.agree}
          help={words.seats.agreeHelp(words.list(holdouts.map(({ name }) => name)))}
          on={table.you.some((seat) => table.seats[seat]?.agrees)}
          change={(on) => session.ask(({ id }) => api.agree(id, on))}
        />
      )}
    </>
  );
}

function standing(game: AnyGame, seat: TableSeat): string {
  if (seat.lent) return words.seats.lent;
  if (seat.bot) return levelOf(game, seat.bot);
  if (seat.kind === "guest") return words.seats.guest;
  return [seat.host && words.seats.host, seat.connected ? words.seats.here : words.seats.away]
    .filter(Boolean)
    .join(", ");
}

function Player({ session, table, game, seat, index }: PlayersProps & { seat: TableSeat; index: number }) {
  const [asked, ask] = useState<"rename" | "reissue" | null>(null);
  const close = (): void => ask(null);
  return (
    <li style={seatColour(index)}>
      <Avatar seat={seat} />
      <div>
        <b>{seat.name || words.seats.open}</b>{" "}
        {seat.kind !== "open" && (
          <>
            <span class="badge">{standing(game, seat)}</span>
            <span class="help">{words.table.tally(seat.tally)}</span>
          </>
        )}
      </div>
      {table.you.includes(index) && (
        <GlyphButton glyph="pencil" label={words.seats.rename(seat.name)} onClick={() => ask("rename")} />
      )}
      {table.host && isAway(seat) && (
        <div class="row even">
          {!seat.lent && (
            <button type="button" class="button" onClick={() => session.ask(({ id }) => api.lend(id, index))}>
              {words.seats.lend}
            </button>
          )}
          <button type="button" class="button" onClick={() => ask("reissue")}>
            {words.seats.reissue}
          </button>
        </div>
      )}
      {asked === "rename" && (
        <Dialog title={words.settings.profile} close={close}>
          {seat.kind === "guest" ? (
            <ProfileForm
              from={seat}
              save={(profile) => api.nameGuest(table.id, index, profile).then(close)}
            />
          ) : (
            <Profile done={close} />
          )}
        </Dialog>
      )}
      {asked === "reissue" && (
        <Confirm
          title={words.seats.reissueTitle(seat.name)}
          detail={words.seats.reissueDetail}
          action={words.seats.reissue}
          confirm={() => session.ask(({ id }) => api.reissue(id, index))}
          close={close}
        />
      )}
    </li>
  );
}
