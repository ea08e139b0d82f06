import { cloneElement, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { animate, announce, sound, useBeat, useRoving } from "../../board/kit";
import "./board.css";
import { Cell } from "./cell";
import { Margins, Pens, Ruling, Strike } from "./drawing";
import { tokenMask, tokensOf } from "./tokens";
import { cellName, type Event, place, type View } from "./view";
import { words } from "./words";

/** On cells narrower than this many pixels a finger aims with one tap, and marks with a second. */
const fingerWidth = 30;

/** The sheet with its marks, on its desk. */
export function Board(props: BoardProps<View, Event>) {
  const { view, seats, turn, legal, play, beat, marks, values, mode } = props;
  // A second tap is the other seat's move only if this screen plays that seat too.
  const pending = props.pending.slice(0, seats.every(({ mine }) => mine) ? undefined : 1);
  const { width, height } = view;
  const tokens = tokensOf(mode === "analysis" ? undefined : seats);
  const item = useRoving(width * height, width, Math.floor(height / 2) * width + Math.floor(width / 2));
  const grid = useRef<HTMLFieldSetElement>(null);
  const byFinger = useRef(false);
  const [aim, setAim] = useState("");
  const aimed = legal.includes(aim) ? aim : "";

  const shown = useRef(false);
  useLayoutEffect(() => {
    shown.current = true;
  }, []);
  useBeat(beat, (event) => {
    if (event.type !== "draw") return;
    const shrug = { transform: ["none", "rotate(-7deg)", "rotate(6deg)", "none"] };
    for (const token of grid.current?.querySelectorAll(".ttt-token") ?? []) animate(token, shrug, 500);
  });

  function tap({ target }: MouseEvent): void {
    const button = (target as Element).closest("button");
    if (!button) return;
    const name = button.value;
    const [x, y] = place(name);
    const taken = view.cells[y * width + x] !== "." || pending.includes(name);
    const aiming =
      byFinger.current && button.offsetWidth < fingerWidth && name !== aimed && legal.includes(name);
    byFinger.current = false;
    setAim(aiming ? name : "");
    if (aiming) {
      sound("tap");
    } else if (!taken) {
      play(name);
    } else if (legal.length > 0 && name !== view.last && !pending.includes(name)) {
      animate(button, { transform: ["none", "translateX(-5%)", "translateX(5%)", "none"] }, 220);
      announce(words.isTaken(name));
    }
  }

  const playable = new Set(legal);
  const winning = new Set(view.won?.flat());
  const last = pending.at(-1) ?? view.last;
  const cellAt = (index: number): VNode => {
    const letter = view.cells.charAt(index);
    const name = cellName(index % width, Math.floor(index / width));
    const waiting = letter === "." ? pending.indexOf(name) : -1;
    const seat = waiting < 0 ? "xo".indexOf(letter) : ((turn ?? 0) + waiting) % 2;
    const token = tokens[seat];
    const value = values[name];
    const kinds = marks.filter((mark) => mark.at === name).map((mark) => mark.kind);
    const label = [
      name,
      token ? words.taken(seats[seat]?.name ?? "", words.tokens[token].toLowerCase()) : words.free,
      name === last && words.last,
      winning.has(name) && words.winning,
      value?.words,
      value?.best && words.best,
      ...kinds.map((kind) => words.marks[kind]),
    ];
    return (
      <Cell
        key={name}
        name={name}
        label={label.filter(Boolean).join(", ")}
        seat={token && seat}
        token={token}
        value={value}
        marks={kinds.join(" ")}
        open={!token && playable.has(name)}
        last={name === last}
        won={winning.has(name)}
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
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the clicks are those of the buttons inside, which keys make too */}
          <fieldset
            class="ttt-grid"
            aria-label={words.board(width, height, view.line)}
            ref={grid}
            data-seat={mover}
            onClick={tap}
            onPointerDown={(event) => {
              byFinger.current = event.pointerType === "touch";
            }}
          >
            <Ruling width={width} height={height} />
            {view.won && <Strike view={view} pen="glow" />}
            {cells}
            {view.won && <Strike view={view} pen="ink" />}
          </fieldset>
        </div>
      </div>
      {mode === "analysis" && (
        <p class="ttt-note signs" aria-hidden="true">
          {words.signs}
        </p>
      )}
      {aimed && (
        <p class="ttt-note" role="status" data-below={place(aimed)[1] < 3 || undefined}>
          {words.tapAgain(aimed)}
        </p>
      )}
    </div>
  );
}
