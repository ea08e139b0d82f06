import { lazy } from "../../board/pages/loaded";
import { go } from "../../board/pages/route";
import { api } from "../../link/api";
import { Confirm, Dialog } from "../parts/dialog";
import { words } from "../words";
import { Log } from "./log";
import { Menu } from "./menu";
import { ReactDialog } from "./reactions";
import { openSeats } from "./seating";
import type { Latest, Session } from "./session";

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
  | "resign"
  | "restart"
  | "leave";

interface SheetsProps {
  sheet: Sheet;
  session: Session;
  latest: Latest;
  open(sheet: Sheet | null): void;
}

/** Draws the dialog that is open. */
export function Sheets({ sheet, session, latest: { table, game, round }, open }: SheetsProps) {
  const close = (): void => open(null);
  const confirm = (title: string, detail: string, action: string, request: Parameters<Session["ask"]>[0]) => (
    <Confirm
      title={title}
      detail={detail}
      action={action}
      confirm={() => session.ask(request)}
      close={close}
    />
  );
  const { menu } = words;

  switch (sheet) {
    case "menu":
      return (
        <Dialog key={sheet} title={words.table.menu} close={close}>
          <Menu table={table} game={game} open={open} />
        </Dialog>
      );
    case "help":
      return (
        <Dialog key={sheet} title={words.table.howToPlay} close={close}>
          <div class="prose">
            <game.HowToPlay options={table.options} />
          </div>
        </Dialog>
      );
    case "log":
      return (
        <Dialog key={sheet} title={words.table.log} close={close}>
          <Log lines={round?.log.value ?? []} />
        </Dialog>
      );
    case "invite":
      return (
        <Dialog
          key={sheet}
          title={openSeats(table) > 0 ? words.invite.title : words.invite.watch}
          close={close}
        >
          <Invitation table={table} />
        </Dialog>
      );
    case "players":
      return (
        <Dialog key={sheet} title={words.seats.title} close={close}>
          <Players session={session} table={table} game={game} />
        </Dialog>
      );
    case "profile":
      return (
        <Dialog key={sheet} title={words.settings.profile} close={close}>
          <Profile done={close} />
        </Dialog>
      );
    case "history":
      return (
        <Dialog key={sheet} title={menu.history} close={close}>
          <History table={table} />
        </Dialog>
      );
    case "settings":
      return (
        <Dialog key={sheet} title={words.settings.title} close={close}>
          {game.Settings && <game.Settings />}
          <Preferences />
        </Dialog>
      );
    case "react":
      return <ReactDialog table={table} close={close} />;
    case "resign":
      return confirm(menu.resignTitle, menu.resignDetail, menu.resign, api.resign);
    case "restart":
      return confirm(menu.restartTitle, menu.restartDetail, words.table.restart, api.rematch);
    case "leave":
      return confirm(menu.leaveTitle, menu.leaveDetail, menu.leave, ({ id }) =>
        api.leave(id).then(() => go("", { replace: true })),
      );
  }
}
