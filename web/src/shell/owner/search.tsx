import type { ComponentChildren } from "preact";
import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { list, t } from "../../language";
import type { Schemas } from "../../link/types";
import { ask } from "./ask";
import { List, type Pages, usePages } from "./list";
import { dateOf, daysAgo } from "./words";

export type Resident = Schemas["Resident"];

/** Says when a player came and was last seen, which also tells two of one name apart. */
export function visitsOf({ created, seen }: Resident): string {
  return t("owner.visits", { came: dateOf(created), seen: daysAgo(seen) });
}

/** Says what a player is called in clubs, which may be the only name that a pupil has typed. */
export function NamesInClubs({ player: { name, namesInClubs = [] } }: { player: Resident }) {
  const others = namesInClubs.filter((other) => other !== name);
  return others.length > 0 ? <span class="help">{t("owner.knownAs", { names: list(others) })}</span> : null;
}

interface SearchProps {
  pick(player: Resident): void;
  children?(pages: Pages<Resident>): ComponentChildren;
}

/** The room's players, to search and to pick one from. */
export function PlayerSearch({ pick, children }: SearchProps) {
  const pages = usePages<Resident>((query) =>
    ask("GET /owner/players", query).then(({ players, next }) => [players, next]),
  );
  return (
    <>
      <List
        label={t("owner.players")}
        empty={pages.search.name ? t("owner.noMatch") : t("owner.noPlayers")}
        pages={pages}
      >
        {(player) => (
          <button type="button" class="owner-row" onClick={() => pick(player)}>
            <Avatar seat={player} />
            <span>
              <bdi>{player.name}</bdi> {player.nameLocked && <span class="badge">{t("owner.locked")}</span>}
              <NamesInClubs player={player} />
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
