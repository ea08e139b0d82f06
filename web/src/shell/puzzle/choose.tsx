import { useId, useState } from "preact/hooks";
import { Dialog } from "../../board/pages/dialog";
import { useFetched } from "../../board/pages/loaded";
import { go, href } from "../../board/pages/route";
import { say, t } from "../../language";
import { call } from "../../link/call";
import { nextPath, type Wish } from "./address";

const levels = Array.from({ length: 10 }, (_, i) => i + 1);

/** Where the player picks a theme and a level, or leaves for other puzzles. */
export function Choose({ game, wish, close }: { game: string; wish: Wish; close(): void }) {
  const themes = useFetched(() => call("GET /games/{game}/puzzles/themes", { game }), game).value?.themes;
  const [{ theme = "", level = 0 }, setWish] = useState(wish);
  const id = useId();
  return (
    <Dialog title={t("puzzles.choose")} close={close}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          go(nextPath(game, { theme, level }), { replace: true });
        }}
      >
        <div class="field">
          <label for={`${id}theme`}>{t("puzzles.theme")}</label>
          <select
            id={`${id}theme`}
            class="input"
            value={theme}
            onChange={(event) => setWish({ theme: event.currentTarget.value, level })}
          >
            <option value="">{t("puzzles.anyTheme")}</option>
            {themes?.map(({ id, name }) => (
              <option key={id} value={id}>
                {say(name)}
              </option>
            ))}
          </select>
        </div>
        <div class="field">
          <label for={`${id}level`}>{t("puzzles.level")}</label>
          <select
            id={`${id}level`}
            class="input"
            value={level}
            onChange={(event) => setWish({ theme, level: Number(event.currentTarget.value) })}
          >
            <option value={0}>{t("puzzles.myLevel")}</option>
            {levels.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        </div>
        <button type="submit" class="button primary">
          {t("puzzles.start")}
        </button>
      </form>
      <nav class="row even">
        <a class="button" href={href(`g/${game}/puzzles/daily`)} onClick={close}>
          {t("puzzles.daily")}
        </a>
        <a class="button" href={href("progress")}>
          {t("puzzles.myProgress")}
        </a>
      </nav>
    </Dialog>
  );
}
