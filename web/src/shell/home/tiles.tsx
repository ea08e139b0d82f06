import key from "picture:fluent-emoji-flat/old-key";
import { useState } from "preact/hooks";
import { Glyph } from "../../board/kit/glyph";
import { href } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { games } from "../../games/games";
import { t } from "../../language";
import { api } from "../../link/api";
import { tileOf } from "../catalog";
import { Artwork } from "../parts/artwork";
import { quickStart } from "./quick";
import "./tiles.css";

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
          <b>{t(api.byLink ? "home.code.title" : "home.ownRoom.title")}</b>
          <span class="help">{t(api.byLink ? "home.code.tagline" : "home.ownRoom.tagline")}</span>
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
        aria-label={t("home.play", { game: name })}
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
        <a href={href(`g/${id}?with=friends`)} aria-label={t("home.friendsOf", { game: name })}>
          <Glyph name="friends" />
          {t("home.friends")}
        </a>
        <a
          href={href(`g/${id}`)}
          aria-label={t("home.optionsOf", { game: name })}
          title={t("home.optionsOf", { game: name })}
        >
          <Glyph name="sliders" />
        </a>
      </div>
    </li>
  );
}
