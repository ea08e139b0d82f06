import { useState } from "preact/hooks";
import { t } from "../../../language";
import type { Schemas } from "../../../link/types";
import { Face } from "../face";
import type { Pair } from "../types";

/** How many pairs are drawn until all are asked for. */
const atFirst = 12;

/** A set's pairs as cards, side by side. */
export function Cards({ pairs, languages }: { pairs: readonly Pair[]; languages: Schemas["Languages"] }) {
  const [all, showAll] = useState(false);
  const shown = all ? pairs : pairs.slice(0, atFirst);
  return (
    <>
      <ul class="sets-cards" aria-label={t("sets.pairs", { count: pairs.length })}>
        {shown.map((pair) => (
          <li key={pair.a.text}>
            {(["a", "b"] as const).map((side) => (
              <span key={side} class="memory-sample">
                <Face content={{ ...pair[side], language: languages[side] }} />
              </span>
            ))}
          </li>
        ))}
      </ul>
      {shown.length < pairs.length && (
        <button type="button" class="button" onClick={() => showAll(true)}>
          {t("sets.showAll", { count: pairs.length })}
        </button>
      )}
    </>
  );
}
