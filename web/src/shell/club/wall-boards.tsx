import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Table } from "../../link/types";
import { seatColour } from "../parts/plates";
import { SmallBoard } from "../parts/small-board";

/** A cell's height over its board's width, which leaves room for the names. */
const tallness = 1.3;

/** Returns the width of the largest cells of which a box holds the given number. */
function cellWidth(count: number, width: number, height: number): number {
  const widths = Array.from({ length: count }, (_, i) =>
    Math.min(width / (i + 1), height / Math.ceil(count / (i + 1)) / tallness),
  );
  return Math.floor(Math.max(...widths));
}

/** Boards in play, as large as fills the wall. */
export function WallBoards({ tables }: { tables: readonly Table[] }) {
  const box = useRef<HTMLUListElement>(null);
  const [[width, height], setSize] = useState([0, 0] as [number, number]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([entry]) => entry && setSize([entry.contentRect.width, entry.contentRect.height]),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  // Rounds end and start all the time, and the others must not change size each time.
  const most = useRef(0);
  most.current = Math.max(most.current, tables.length);
  const cell = cellWidth(most.current, width, height);
  return (
    <ul ref={box} class="wall-boards" style={{ "--width": `${cell}px`, "--side": Math.floor(cell * 0.94) }}>
      {tables.map((table) => (
        <li key={table.id}>
          <SmallBoard table={table} />
          {table.seats.map(({ name }, seat) => (
            <p key={seat} style={seatColour(seat)} data-turn={table.turn === seat}>
              <bdi class="clip">{name}</bdi>
              {table.scores.some(Boolean) && <span>{table.scores[seat]}</span>}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}
