import type { ComponentChildren } from "preact";
import { useFetched } from "../../board/pages/loaded";
import { QRCode } from "../../board/pages/share";
import { rich } from "../../language";
import { api } from "../../link/api";

/** Returns the room's address as other devices reach it, and whether they can. */
export function useRoot(): { root: string; loopback?: boolean } {
  const { value: room } = useFetched(api.room, "");
  return { root: room?.address ?? document.baseURI, loopback: room?.loopback };
}

interface WayInProps {
  id: string;
  code: string;
  children?(address: string): ComponentChildren;
}

/** A club's code, with where to type it, and its QR code. */
export function WayIn({ id, code, children }: WayInProps) {
  const { root, loopback } = useRoot();
  return (
    <div class="way-in">
      <QRCode address={`${root}c/${id}`} />
      <p>
        <span>
          {rich("club.typeCode", {
            address: <b translate={false}>{root.replace(/^https?:\/\//, "")}join</b>,
          })}
        </span>
        <b class="club-code" translate={false}>
          {code.slice(0, 3)} {code.slice(3)}
        </b>
      </p>
      {loopback && <p class="help">{rich("table.loopback", { command: <code>parlor --lan</code> })}</p>}
      {children?.(`${root}c/${id}`)}
    </div>
  );
}
