import { useId, useState } from "preact/hooks";
import type { Seat } from "../../board/contract";
import { GlyphButton } from "../../board/kit/glyph";
import { t } from "../../language";
import { Face } from "./face";
import { contentOf } from "./faces";
import type { View } from "./types";
import "./lapses.css";

const shown = 5;

interface Props {
  view: View;
  seats: readonly Seat[];
}

/** After a round with a set: the pairs that were missed most by whoever played on this screen. */
export function Lapses({ view, seats }: Props) {
  const [open, setOpen] = useState(true);
  const title = useId();
  const times = new Map<string, number>();
  for (const lapse of view.lapses ?? [])
    if (seats[lapse.seat]?.mine) times.set(lapse.face, (times.get(lapse.face) ?? 0) + lapse.times);
  if (!open || times.size === 0) return null;

  const worst = [...times].sort(([, a], [, b]) => b - a).slice(0, shown);
  return (
    <section class="memory-lapses" aria-labelledby={title}>
      <header>
        <h2 id={title}>{t("memory.lapses.title")}</h2>
        <GlyphButton glyph="close" label={t("shell.close")} onClick={() => setOpen(false)} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol tabIndex={0}>
        {worst.map(([face, count]) => {
          const [a, b] = [contentOf(view, { face, side: "a" }), contentOf(view, { face, side: "b" })];
          if (!a || !b) return null;
          const photo = [a, b].find((side) => side.photo);
          return (
            <li key={face}>
              {photo && (
                <span class="memory-sample" aria-hidden="true">
                  <Face content={photo} />
                </span>
              )}
              <p>
                <b dir="auto" lang={a.language}>
                  {a.text}
                </b>{" "}
                {b.text !== a.text && (
                  <span dir="auto" lang={b.language}>
                    {b.text}
                  </span>
                )}
              </p>
              <small>{t("memory.lapses.times", { times: count })}</small>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
