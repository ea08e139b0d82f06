import { useState } from "preact/hooks";
import type { AnyGame } from "../../board/contract";
import { Avatar, Toggle } from "../../board/kit";
import { GlyphButton } from "../../board/kit/glyph";
import { Confirm, Dialog } from "../../board/pages/dialog";
import { list, t } from "../../language";
import { api } from "../../link/api";
import type { Table, TableSeat } from "../../link/types";
import { levelOf, nameOf } from "../catalog";
import { seatColour } from "../parts/plates";
import Profile, { ProfileForm } from "../settings/profile";
import { hasCompany, isAway, seatsInPlay } from "./seating";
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
      {table.forKeeps && !table.tournament && seatsInPlay(table).length > 0 && table.seats.some(isAway) && (
        <p>{t("table.lendForKeeps")}</p>
      )}
      {table.seats.length > 1 && <p class="help">{t("table.tallyHelp", { game: nameOf(table.game) })}</p>}
      {!table.tournament && table.you.length > 0 && hasCompany(table) && (
        <Toggle
          label={t("table.agree")}
          help={
            holdouts.length > 0
              ? t("table.agreePending", { names: list(holdouts.map(({ name }) => name)) })
              : t("table.agreed")
          }
          on={table.you.some((seat) => table.seats[seat]?.agrees)}
          change={(on) => session.request(({ id }) => api.agree(id, on))}
        />
      )}
    </>
  );
}

function badgeOf(game: AnyGame, seat: TableSeat): string {
  if (seat.waiting) return t("table.nextRound");
  if (seat.resigned) return t("table.resigned");
  if (seat.lent) return t("table.lent");
  if (seat.bot) return levelOf(game, seat.bot);
  if (seat.kind === "guest") return t("table.sameScreen");
  return seat.connected ? t("table.here") : t("table.away");
}

function Player({ session, table, game, seat, index }: PlayersProps & { seat: TableSeat; index: number }) {
  const [asked, ask] = useState<"rename" | "reissue" | null>(null);
  const close = (): void => ask(null);
  return (
    <li style={seatColour(index)}>
      <Avatar seat={seat} />
      <div>
        <b>
          <bdi>{seat.name || t("shell.openSeat")}</bdi>
        </b>{" "}
        {seat.kind !== "open" && (
          <>
            {seat.host && seat.kind === "player" && <span class="badge">{t("table.host")}</span>}{" "}
            <span class="badge">{badgeOf(game, seat)}</span>
            <span class="help">{t("table.tally", seat.tally)}</span>
          </>
        )}
      </div>
      {!table.tournament && table.you.includes(index) && (
        <GlyphButton
          glyph="pencil"
          label={t("table.rename", { name: seat.name })}
          onClick={() => ask("rename")}
        />
      )}
      {!table.tournament &&
        (table.host || table.you.length > 0) &&
        !table.you.includes(index) &&
        isAway(seat) && (
          <div class="row even">
            {!seat.lent && (
              <button
                type="button"
                class="button"
                onClick={() => session.request(({ id }) => api.lend(id, index))}
              >
                {t("table.lend")}
              </button>
            )}
            {table.host && (
              <button type="button" class="button" onClick={() => ask("reissue")}>
                {t("table.reopen")}
              </button>
            )}
          </div>
        )}
      {asked === "rename" && (
        <Dialog title={t("table.profile")} close={close}>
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
          title={t("table.reopenTitle", { name: seat.name })}
          detail={t("table.reopenDetail")}
          action={t("table.reopen")}
          confirm={() => session.request(({ id }) => api.reissue(id, index))}
          close={close}
        />
      )}
    </li>
  );
}
