import { useState } from "preact/hooks";
import { Choice } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { number, t } from "../../language";
import type { PlanProps } from "./plan";

const offered = [0, 10, 30, 60, 120];

/** Chooses the time for each move. Zero is no limit. */
export function ClockChoice({ seconds = 0, change }: { seconds?: number; change(seconds: number): void }) {
  const choices = [...new Set([...offered, seconds])].map((value) => ({
    value,
    label: value
      ? number(value, { style: "unit", unit: "second", unitDisplay: "narrow" })
      : t("setup.noClock"),
  }));
  const help = seconds ? t("setup.clockHelp") : undefined;
  return <Choice label={t("setup.clock")} value={seconds} choices={choices} help={help} change={change} />;
}

/** The set-up form's clock, which is folded away while there is none. */
export function ClockPanel({ plan, change }: Pick<PlanProps, "plan" | "change">) {
  const [unfolded] = useState(Boolean(plan.moveSeconds));
  if (plan.seats.length < 2) return null;
  return (
    <details class="more" open={unfolded}>
      <summary>
        <Glyph name="next" />
        {t("setup.addClock")}
      </summary>
      <section class="panel">
        <ClockChoice seconds={plan.moveSeconds} change={(moveSeconds) => change({ moveSeconds })} />
      </section>
    </details>
  );
}
