import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../board/pages/dialog";
import { lazy } from "../../board/pages/loaded";
import { go } from "../../board/pages/route";
import { t } from "../../language";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { AskHint, AskLeave, AskResign, AskRestart } from "./give-up";
import { Log } from "./log";
import { Menu } from "./menu";
import { ReactDialog } from "./react-dialog";
import { openSeats } from "./seating";
import type { Session, TableState } from "./session";

const History = lazy(() => import("./history"));
const Invitation = lazy(() => import("./invitation"));
const Players = lazy(() => import("./players"));
const Profile = lazy(() => import("../settings/profile"));
const Preferences = lazy(() => import("../settings/preferences"));

/** The dialogs of a table. */
export type Sheet =
  | "menu"
  | "help"
  | "log"
  | "react"
  | "invite"
  | "players"
  | "profile"
  | "history"
  | "settings"
  | "hint"
  | "resign"
  | "restart"
  | "leave";

interface SheetsProps {
  sheet: Sheet;
  session: Session;
  state: TableState;
  open(sheet: Sheet | null): void;
}

/** Draws the dialog that is open. */
export function Sheets({ sheet, session, state: { table, game, round }, open }: SheetsProps) {
  const close = (): void => open(null);
  const asking = { table, game, close };

  // A question about a round is void once that round has ended.
  const stage = `${table.round} ${table.status}`;
  const before = useRef(stage);
  useLayoutEffect(() => {
    if (stage !== before.current && ["hint", "resign", "restart"].includes(sheet)) close();
    before.current = stage;
  }, [stage]);

  switch (sheet) {
    case "menu":
      return (
        <Dialog key={sheet} title={t("table.menu")} close={close}>
          <Menu table={table} game={game} open={open} />
        </Dialog>
      );
    case "help":
      return (
        <Dialog key={sheet} title={t("shell.howToPlay")} close={close}>
          <div class="prose">
            <game.HowToPlay options={table.options} />
          </div>
        </Dialog>
      );
    case "log":
      return (
        <Dialog key={sheet} title={t("table.moves")} close={close}>
          <Log lines={round?.log.value ?? []} />
        </Dialog>
      );
    case "invite":
      return (
        <Dialog
          key={sheet}
          title={openSeats(table) > 0 ? t("table.inviteTitle") : t("table.shareTable")}
          close={close}
        >
          <Invitation table={table} />
        </Dialog>
      );
    case "players":
      return (
        <Dialog key={sheet} title={t("shell.players")} close={close}>
          <Players session={session} table={table} game={game} />
        </Dialog>
      );
    case "profile":
      return (
        <Dialog key={sheet} title={t("table.profile")} close={close}>
          <Profile done={close} />
        </Dialog>
      );
    case "history":
      return (
        <Dialog key={sheet} title={t("table.pastRounds")} close={close}>
          <History table={table} />
        </Dialog>
      );
    case "settings":
      return (
        <Dialog key={sheet} title={t("shell.settings")} close={close}>
          {game.Settings && <game.Settings />}
          <Preferences />
        </Dialog>
      );
    case "react":
      return <ReactDialog table={table} close={close} />;
    case "hint":
      return <AskHint {...asking} confirm={() => session.requestHint()} />;
    case "resign":
      return <AskResign {...asking} confirm={(seat) => session.request((at) => api.resign(at, seat))} />;
    case "restart":
      return <AskRestart {...asking} confirm={() => session.request(api.rematch)} />;
    case "leave": {
      const leave = ({ id }: Table) => api.leave(id).then(() => go("", { replace: true }));
      return <AskLeave {...asking} confirm={() => session.request(leave)} />;
    }
  }
}
