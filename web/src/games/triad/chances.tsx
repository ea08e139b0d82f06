import { number, t } from "../../language";
import type { Chances } from "./types";
import "./chances.css";

const percent = (n: number): string => number(n / 100, { style: "percent" });

/** A bar of wins, draws and losses, which differ in pattern as well as colour, over the same in words. */
export function ChanceBar({ chances: { win, draw, loss } }: { chances: Chances }) {
  return (
    <p class="triad-chances">
      <span aria-hidden="true">
        {[win, draw, loss].map((share, i) => (
          <i key={i} style={{ flexGrow: share }} />
        ))}
      </span>
      {t("triad.advice.chances", { win: percent(win), draw: percent(draw), loss: percent(loss) })}
    </p>
  );
}
