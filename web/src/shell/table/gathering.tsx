import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { nameOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { me } from "../player";
import { words } from "../words";
import Invitation from "./invitation";
import { openSeats } from "./seating";
import type { Session } from "./session";
import type { Sheet } from "./sheets";
import "./gathering.css";

interface GatheringProps {
  session: Session;
  table: Table;
  open(sheet: Sheet): void;
}

/** Stands in for the board until every seat is taken: an invitation to send, or one to accept. */
export default function Gathering(props: GatheringProps) {
  const { table } = props;
  const seated = table.you.length > 0;
  const unready = table.you.some((seat) => !table.seats[seat]?.ready) && table.forKeeps;
  const invited = unready || (!seated && !table.host && openSeats(table) > 0);
  return (
    <div class="gathering">
      <div class="panel">
        {invited ? (
          <Welcome {...props} />
        ) : (
          <>
            <h2>{words.invite.title}</h2>
            <Invitation table={table} />
          </>
        )}
      </div>
    </div>
  );
}

function Welcome({ session, table, open }: GatheringProps) {
  const forKeeps = Boolean(table.forKeeps);
  return (
    <>
      <Artwork game={table.game} />
      <h2>{words.invite.from(table.hostName, nameOf(table.game))}</h2>
      {me.value && (
        <button type="button" class="button gathering-me" onClick={() => open("profile")}>
          <Avatar seat={me.value} />
          <span class="clip">
            <span class="help">{words.invite.playingAs}</span> {me.value.name}
          </span>
          <Glyph name="pencil" />
        </button>
      )}
      {forKeeps && <p class="invitation-warning">{words.invite.forKeeps}</p>}
      <button
        type="button"
        class="button primary large"
        onClick={() => session.ask(({ id }) => api.join(id, forKeeps))}
      >
        {forKeeps ? words.invite.joinForKeeps : words.invite.join}
      </button>
    </>
  );
}
