import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { t } from "../../language";
import type { Schemas } from "../../link/types";
import { ask } from "./ask";
import { List, type Pages, usePages } from "./list";
import { useSettled } from "./typed";
import { dateOf, daysAgo } from "./words";

export type Resident = Schemas["Resident"];

/** Says when a player came and was last seen, which also tells two of one name apart. */
export function visitsOf({ created, seen }: Resident): string {
  return t("owner.visits", { came: dateOf(created), seen: daysAgo(seen) });
}

interface SearchProps {
  pick(player: Resident): void;
  children?(pages: Pages<Resident>): ComponentChildren;
}

/** The room's players, to search and to pick one from. */
export function PlayerSearch({ pick, children }: SearchProps) {
  const [typed, setTyped] = useState("");
  const name = useSettled(typed.trim());
  const pages = usePages<Resident>(
    (before) => ask("GET /owner/players", { name, before }).then(({ players, next }) => [players, next]),
    name,
  );
  return (
    <>
      <label class="field">
        {t("owner.search")}
        <input
          class="input"
          type="search"
          dir="auto"
          maxLength={100}
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <List label={t("owner.players")} empty={name ? t("owner.noMatch") : t("owner.noPlayers")} pages={pages}>
        {(player) => (
          <button type="button" class="owner-row" onClick={() => pick(player)}>
            <Avatar seat={player} />
            <span>
              <bdi>{player.name}</bdi> {player.nameLocked && <span class="badge">{t("owner.locked")}</span>}
              <span class="help">{visitsOf(player)}</span>
            </span>
            <Glyph name="next" />
          </button>
        )}
      </List>
      {children?.(pages)}
    </>
  );
}
