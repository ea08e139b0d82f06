import { useEffect, useRef } from "preact/hooks";
import { Avatar, announce, speak } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { t } from "../../language";
import type { Table } from "../../link/types";
import { seatColour } from "../parts/plates";
import type { Round } from "./round";
import "./cover.css";

/** Hides the board while a shared screen changes hands. */
export function Cover({ table: { seats, viewer, options }, round }: { table: Table; round: Round }) {
  const button = useRef<HTMLButtonElement>(null);
  const seat = seats[viewer];
  const pass = t("table.passTo", { name: seat?.name ?? "" });
  useEffect(() => {
    announce(pass);
    if (round.game.speaks?.(options)) speak(pass);
    button.current?.focus();
  }, [viewer]);
  if (!seat) return null;

  return (
    <div class="cover" style={seatColour(viewer)}>
      <Avatar seat={seat} />
      <h2>{pass}</h2>
      <p>{t("table.lookAway")}</p>
      <button ref={button} type="button" class="button large" onClick={() => round.liftCover()}>
        <Glyph name="eye" />
        {t("table.showCards")}
      </button>
    </div>
  );
}
