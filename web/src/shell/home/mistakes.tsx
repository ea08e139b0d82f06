import { useEffect, useState } from "preact/hooks";
import { Glyph } from "../../board/kit/glyph";
import { href } from "../../board/pages/route";
import { t } from "../../language";
import { call } from "../../link/call";
import type { Schemas } from "../../link/types";
import { arrive } from "../player";

/** Leads to the player's own mistakes, on a day when some have come back as puzzles. */
export function Mistakes() {
  const [due, setDue] = useState<Schemas["DueMistakes"] | null>(null);
  useEffect(() => {
    void arrive()
      .then(() => call("GET /me/mistakes"))
      .then(setDue, () => {});
  }, []);
  if (!due?.game) return null;
  return (
    <a class="button home-mistakes" href={href(`g/${due.game}/puzzles`)}>
      <Glyph name="trophy" />
      {t("home.mistakes", { count: due.count })}
    </a>
  );
}
