import { Glyph } from "../../../board/kit/glyph";
import { Loaded, useFetched } from "../../../board/pages/loaded";
import { href } from "../../../board/pages/route";
import { ago, t } from "../../../language";
import { call } from "../../../link/call";
import { addresses } from "./addresses";
import { NewSet } from "./editor";

/** The player's sets. Someone who has none goes straight to making one. */
export function SetList() {
  return (
    <Loaded from={useFetched(() => call("GET /sets"), "")}>
      {({ sets }) =>
        sets.length === 0 ? (
          <NewSet />
        ) : (
          <ul class="sets-list">
            <li>
              <a class="button primary large" href={href(addresses.make)}>
                <Glyph name="plus" />
                {t("sets.make")}
              </a>
            </li>
            {sets.map(({ id, name, pairs, changed }) => (
              <li key={id}>
                <a class="panel" href={href(addresses.show(id))}>
                  <b class="clip-2" dir="auto">
                    {name}
                  </b>
                  <span class="help">
                    {t("sets.pairs", { count: pairs })} · {ago(changed)}
                  </span>
                </a>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
