import { useMemo } from "preact/hooks";
import { t } from "../../language";
import { seatColour } from "../parts/plates";
import type { Line } from "./round";
import "./log.css";

/** A bot that considered fewer positions than this only looked at its own moves. */
const searchWorthTelling = 20;

/** The round's moves in words. */
export function Log({ lines }: { lines: readonly Line[] }) {
  // A long round has hundreds of lines, which need no second look at every beat.
  const entries = useMemo(() => lines.map((line, i) => <Entry key={i} line={line} />), [lines]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="log" aria-label={t("table.moves")} tabIndex={0}>
      {lines.length === 0 ? <p class="help">{t("table.noMoves")}</p> : <ol>{entries}</ol>}
    </section>
  );
}

function Entry({ line: { text, seat, considered = 0 } }: { line: Line }) {
  return (
    <li style={seat === undefined ? undefined : seatColour(seat)}>
      {text}
      {considered >= searchWorthTelling && <small>{t("table.considered", { count: considered })}</small>}
    </li>
  );
}
