import { Glyph } from "../../board/kit/glyph";
import type { Grade } from "./story";
import "./dock.css";

/** The signs that chess players write. */
const signs = { only: "!", best: "", good: "", mistake: "?", blunder: "??" };

/** The sign beside a verdict, which says what its colour does. */
export function Sign({ grade }: { grade: Grade }) {
  return (
    <span class="review-sign" data-verdict={grade} aria-hidden="true">
      {signs[grade] || <Glyph name="check" />}
    </span>
  );
}
