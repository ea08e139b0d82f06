import key from "picture:fluent-emoji-flat/old-key";
import { Back, Notice } from "../../board/pages/page";
import { words } from "../words";

const { ownRoom } = words;

/** Where the program can be had, if whoever built the site said so. */
const source = document.querySelector<HTMLMetaElement>('meta[name="parlor-source"]')?.content;

/** Where there is no server to join a table at: how to get one. */
export default function OwnRoom() {
  return (
    <Notice picture={key} title={ownRoom.title} detail={ownRoom.why}>
      <p>
        {ownRoom.before} <code style={{ whiteSpace: "nowrap" }}>parlor --lan</code> {ownRoom.after}
      </p>
      {source && (
        <a class="button primary" href={source} target="_blank" rel="noreferrer">
          {ownRoom.get}
        </a>
      )}
      {location.protocol !== "file:" && (
        <a href="parlor.html" download>
          {ownRoom.file}
        </a>
      )}
      <Back />
    </Notice>
  );
}
