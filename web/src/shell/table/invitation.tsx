import { useFetched } from "../../board/pages/loaded";
import { QRCode, ShareLink } from "../../board/pages/share";
import { language, rich, t } from "../../language";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { openSeats } from "./seating";
import "./invitation.css";

/** The three ways to a table: its link, the link as a QR code, and a code to read aloud. */
export default function Invitation({ table }: { table: Table }) {
  const { value: room, error } = useFetched(api.room, "");
  if (!room && !error) return null;
  const root = room?.address ?? document.baseURI;
  // The language is for the link's preview in a chat. The page itself is always in its reader's.
  const address = `${root}t/${table.id}${language === "en" ? "" : `?lang=${language}`}`;
  return (
    <div class="invitation">
      <QRCode address={address} />
      <div class="invitation-ways">
        {room?.loopback ? (
          <p class="invitation-warning">{rich("table.loopback", { command: <code>parlor --lan</code> })}</p>
        ) : (
          <p class="help">{openSeats(table) > 0 ? t("table.inviteDetail") : t("table.watchDetail")}</p>
        )}
        <ShareLink address={address} />
      </div>
      {table.code && (
        <p class="invitation-code">
          <span class="help">
            {rich("table.readCode", {
              address: <span translate={false}>{root.replace(/^https?:\/\/|\/$/g, "")}</span>,
            })}
          </span>
          <b translate={false}>
            <span>{table.code.slice(0, 3)}</span>
            <span>{table.code.slice(3)}</span>
          </b>
        </p>
      )}
    </div>
  );
}
