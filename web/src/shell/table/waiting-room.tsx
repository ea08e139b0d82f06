import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { t } from "../../language";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { nameOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { me } from "../player";
import Invitation from "./invitation";
import { openSeats } from "./seating";
import type { Session } from "./session";
import type { Sheet } from "./sheets";
import "./waiting-room.css";

interface WaitingRoomProps {
  session: Session;
  table: Table;
  open(sheet: Sheet): void;
}

/** Stands in for the board until every seat is taken: an invitation to send, or one to accept. */
export default function WaitingRoom(props: WaitingRoomProps) {
  const { table } = props;
  const seated = table.you.length > 0;
  const unready = table.you.some((seat) => !table.seats[seat]?.ready) && table.forKeeps;
  const invited = unready || (!seated && !table.host && openSeats(table) > 0);
  return (
    <div class="waiting-room">
      <div class="panel">
        {invited ? (
          <Welcome {...props} />
        ) : (
          <>
            <h2>{t("table.inviteTitle")}</h2>
            <Invitation table={table} />
          </>
        )}
      </div>
    </div>
  );
}

function Welcome({ session, table, open }: WaitingRoomProps) {
  const forKeeps = Boolean(table.forKeeps);
  return (
    <>
      <Artwork game={table.game} />
      <h2>{t("table.invitedBy", { name: table.hostName, game: nameOf(table.game) })}</h2>
      {me.value && (
        <button type="button" class="button waiting-room-me" onClick={() => open("profile")}>
          <Avatar seat={me.value} />
          <span class="clip">
            <span class="help">{t("table.playingAs")}</span> <bdi>{me.value.name}</bdi>
          </span>
          <Glyph name="pencil" />
        </button>
      )}
      {forKeeps && <p class="invitation-warning">{t("table.forKeeps")}</p>}
      <button
        type="button"
        class="button primary large"
        onClick={() => session.request(({ id }) => api.join(id, forKeeps))}
      >
        {forKeeps ? t("table.joinForKeeps") : t("table.join")}
      </button>
    </>
  );
}
