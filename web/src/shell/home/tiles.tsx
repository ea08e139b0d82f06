import key from "picture:fluent-emoji-flat/old-key";
import { useState } from "preact/hooks";
import { Glyph } from "../../board/kit/glyph";
import { href } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { games } from "../../games/games";
import { api } from "../../link/api";
import { tileOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { words } from "../words";
import { quickStart } from "./quick";
import "./tiles.css";

const joining = api.byLink ? words.code : words.ownRoom;

/** The shelves of games. One tap on a tile starts its game. */
export function Tiles() {
  return (
    <ul class="tiles">
      {Object.keys(games).map((id) => (
        <GameTile key={id} id={id} />
      ))}
      <li class="tile code-tile">
        <a href={href("join")}>
          <img src={key} alt="" />
          <b>{joining.title}</b>
          <span class="help">{joining.tagline}</span>
        </a>
      </li>
    </ul>
  );
}

function GameTile({ id }: { id: string }) {
  const { name, tagline } = tileOf(id);
  const [busy, setBusy] = useState(false);
  const start = async (): Promise<void> => {
    if (busy) return;
    setBusy(true);
    await quickStart(id).catch(complain);
    setBusy(false);
  };
  return (
    <li class="tile">
      <button
        type="button"
        class="tile-play"
        aria-label={words.lobby.play(name)}
        aria-busy={busy}
        onClick={start}
      >
        <span class="tile-art">
          <Artwork game={id} />
          <span class="tile-go">
            <Glyph name="play" />
          </span>
        </span>
        <b>{name}</b>
        <span class="help">{tagline}</span>
      </button>
      <div class="tile-more">
        <a href={href(`g/${id}?with=friends`)} aria-label={words.lobby.friendsOf(name)}>
          <Glyph name="friends" />
          {words.lobby.friends}
        </a>
        <a
          href={href(`g/${id}`)}
          aria-label={words.lobby.optionsOf(name)}
          title={words.lobby.optionsOf(name)}
        >
          <Glyph name="sliders" />
        </a>
      </div>
    </li>
  );
}
