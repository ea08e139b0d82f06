import { useState } from "preact/hooks";
import { useFetched } from "../../board/pages/loaded";
import { Loading } from "../../board/pages/page";
import { reason } from "../../board/pages/toast";
import { number, rich, sentences, t } from "../../language";
import { ask } from "./ask";
import { Figures } from "./figures";
import { useSettled } from "./typed";

const maxDays = 36_500;

/** What --keep-days would delete, for any number of days. Nothing here deletes anything. */
export function Idle({ keepDays }: { keepDays?: number }) {
  const [typed, setTyped] = useState(String(keepDays ?? 365));
  const days = Number(useSettled(typed));
  return (
    <section class="panel stack">
      <div>
        <h2>{t("owner.oldData")}</h2>
        <p class="help">{keepDays ? t("owner.keeping", { days: keepDays }) : t("owner.keepingAll")}</p>
      </div>
      <label class="field">
        {t("owner.days")}
        <input
          class="input"
          type="number"
          inputMode="numeric"
          min={1}
          max={maxDays}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <div class="stack" role="status">
        {Number.isInteger(days) && days >= 1 && days <= maxDays ? (
          <Forecast days={days} inForce={days === keepDays} />
        ) : (
          <p class="fault">{t("owner.badDays", { most: number(maxDays) })}</p>
        )}
      </div>
      <p class="help">{sentences(t("owner.neverDeleted"), t("owner.openDays"))}</p>
    </section>
  );
}

function Forecast({ days, inForce }: { days: number; inForce: boolean }) {
  const { value: idle, error } = useFetched(() => ask("GET /owner/idle", { days }), String(days));
  if (error) return <p class="fault">{reason(error)}</p>;
  if (!idle) return <Loading />;
  return (
    <>
      <p>
        {inForce
          ? t("owner.willDelete")
          : rich("owner.wouldDelete", { flag: <code>--keep-days&nbsp;{days}</code> })}
      </p>
      <Figures
        of={[
          [t("owner.players"), number(idle.players)],
          [t("owner.tables"), number(idle.tables)],
          [t("owner.clubs"), number(idle.clubs)],
          [t("owner.sets"), number(idle.sets)],
        ]}
      />
      {idle.spared > 0 && <p>{t("owner.spared", { count: idle.spared })}</p>}
    </>
  );
}
