import key from "picture:fluent-emoji-flat/old-key";
import { Back, Notice } from "../parts/page";
import { words } from "../words";

const { ownRoom } = words;

/** Where there is no server to join a table at: how to get one. */
export default function OwnRoom() {
  return (
    <Notice picture={key} title={ownRoom.title} detail={ownRoom.why}>
      <p>
        {ownRoom.before} <code>parlor --lan</code> {ownRoom.after}
      </p>
      {location.protocol !== "file:" && (
        <a href="parlor.html" download>
          {ownRoom.file}
        </a>
      )}
      <Back />
    </Notice>
  );
}
