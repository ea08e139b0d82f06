import { useEffect, useRef } from "preact/hooks";
import { Avatar, announce } from "../../board/kit";
import type { Table } from "../../link/types";
import { seatColour } from "../parts/plates";
import { words } from "../words";
import type { Round } from "./round";
import "./cover.css";

/** Hides the board while a shared screen changes hands. */
export function Cover({ table: { seats, viewer }, round }: { table: Table; round: Round }) {
  const button = useRef<HTMLButtonElement>(null);
  const seat = seats[viewer];
  useEffect(() => {
    announce(words.table.pass(seat?.name ?? ""));
    button.current?.focus();
  }, [viewer]);
  if (!seat) return null;

  const lift = (): void => {
    round.uncovered.value = viewer;
  };
  return (
    <div class="cover" style={seatColour(viewer)}>
      <Avatar seat={seat} />
      <h2>{words.table.pass(seat.name)}</h2>
      <p>{words.table.passDetail}</p>
      <button ref={button} type="button" class="button large" onClick={lift}>
        {words.table.lift}
      </button>
    </div>
  );
}
