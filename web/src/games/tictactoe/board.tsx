import { cloneElement, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { cellName, cellStates, place, useAim } from "../../board/grid";
import { animate, useBeat, useRoving } from "../../board/kit";
import { t } from "../../language";
import "./board.css";
import { Cell } from "./cell";
import { Margins, Pens, Ruling, Strike } from "./drawing";
import { tokenMask, tokenName, tokensOf } from "./tokens";
import type { Event, View } from "./view";

/** The sheet with its marks, on its desk. */
export function Board(props: BoardProps<View, Event>) {
  const { view, seats, turn, legal, beat, mode } = props;
  // A second tap is the other seat's move only if this screen plays that seat too.
  const pending = props.pending.slice(0, seats.every(({ mine }) => mine) ? undefined : 1);
  const { width, height } = view;
  const tokens = tokensOf(mode === "analysis" ? undefined : seats);
  const item = useRoving(width * height, width, Math.floor(height / 2) * width + Math.floor(width / 2));
  const grid = useRef<HTMLFieldSetElement>(null);
  const { aimed, handlers } = useAim(props, view.last, (name) => {
    const [x, y] = place(name);
    return view.cells[y * width + x] !== "." || pending.includes(name);
  });

  const shown = useRef(false);
  useLayoutEffect(() => {
    shown.current = true;
  }, []);
  useBeat(beat, (event) => {
    if (event.type !== "draw") return;
    const shrug = { transform: ["none", "rotate(-7deg)", "rotate(6deg)", "none"] };
    for (const token of grid.current?.querySelectorAll(".ttt-token") ?? []) animate(token, shrug, 500);
  });

  const playable = new Set(legal);
  const stateOf = cellStates(props, pending.at(-1) ?? view.last, view.won);
  const cellAt = (index: number): VNode => {
    const letter = view.cells.charAt(index);
    const name = cellName(index % width, Math.floor(index / width));
    const waiting = letter === "." ? pending.indexOf(name) : -1;
    const seat = waiting < 0 ? "xo".indexOf(letter) : ((turn ?? 0) + waiting) % 2;
    const token = tokens[seat];
    const holds = token && t("tictactoe.taken", { token: tokenName(token), name: seats[seat]?.name ?? "" });
    return (
      <Cell
        key={name}
        name={name}
        {...stateOf(name, holds)}
        seat={token && seat}
        token={token}
        open={!token && playable.has(name)}
        unsent={Boolean(props.unsent) && waiting >= 0}
        aimed={false}
        fresh={shown.current}
        roving={item(index)}
      />
    );
  };
  // Aiming changes one cell, and leaves the rest the same nodes, which Preact passes over.
  const plain = useMemo(() => Array.from(view.cells, (_, index) => cellAt(index)), [props, ...tokens]);
  const cells = plain.map((cell) => (cell.key === aimed ? cloneElement(cell, { aimed: true }) : cell));

  // Against another player the ghost stays this one's own, which spares restyling every cell each turn.
  const mover = mode === "play" && seats[0]?.mine !== seats[1]?.mine ? Number(seats[1]?.mine) : (turn ?? 0);
  const ghost = tokens[mover] ?? "cross";
  return (
    <div class="ttt" data-dense={Math.max(width, height) > 8 || undefined} data-won={view.won && ""}>
      <Pens turn={turn} />
      <div class="ttt-desk">
        <div class="ttt-sheet" style={{ "--columns": width, "--rows": height, "--ghost": tokenMask(ghost) }}>
          <Margins width={width} height={height} />
          <fieldset
            class="ttt-grid"
            aria-label={t("tictactoe.board", { width, height, line: view.line })}
            ref={grid}
            data-seat={mover}
            {...handlers}
          >
            <Ruling width={width} height={height} />
            {view.won && <Strike view={view} pen="glow" />}
            {cells}
            {view.won && <Strike view={view} pen="ink" />}
            {aimed && (
              <p class="ttt-note" role="status" data-below={place(aimed)[1] < height / 2 || undefined}>
                {t("grid.tapAgain", { cell: aimed })}
              </p>
            )}
          </fieldset>
        </div>
      </div>
      {mode === "analysis" && (
        <p class="ttt-note signs" aria-hidden="true">
          {t("grid.signs")}
        </p>
      )}
    </div>
  );
}
