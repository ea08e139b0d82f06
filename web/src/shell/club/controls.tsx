import { useState } from "preact/hooks";
import { Glyph } from "../../board/kit/glyph";
import { Confirm } from "../../board/pages/dialog";
import { complain } from "../../board/pages/toast";
import { t } from "../../language";
import { call, callForFile } from "../../link/call";
import { save } from "../parts/save";
import type { Tournament } from "./types";

/** An organiser's buttons for a tournament. */
export function Controls({ tournament: { id, status, paused } }: { tournament: Tournament }) {
  const [ending, setEnding] = useState(false);
  if (status === "over") {
    const download = (): Promise<void> =>
      callForFile("GET /tournaments/{id}/standings.csv", { id }).then(
        (file) => save("standings.csv", file),
        complain,
      );
    return (
      <button type="button" class="button" onClick={download}>
        <Glyph name="box" />
        {t("club.download")}
      </button>
    );
  }
  return (
    <>
      <button
        type="button"
        class={paused ? "button primary" : "button"}
        onClick={() => call("POST /tournaments/{id}/pause", { id }, { paused: !paused }).catch(complain)}
      >
        <Glyph name={paused ? "play" : "clock"} />
        {paused ? t("club.resume") : t("club.pause")}
      </button>
      <button type="button" class="button" onClick={() => setEnding(true)}>
        <Glyph name="flag" />
        {t("club.end")}
      </button>
      {ending && (
        <Confirm
          title={t("club.endTitle")}
          detail={t("club.endDetail")}
          action={t("club.end")}
          confirm={() => call("POST /tournaments/{id}/end", { id }).catch(complain)}
          close={() => setEnding(false)}
        />
      )}
    </>
  );
}
