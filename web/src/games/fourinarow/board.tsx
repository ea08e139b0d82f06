import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { animate, announce, sound, useBeat, useKeys, usePress, useRoving } from "../../board/kit";
import { list, say, t } from "../../language";
import "./board.css";
import { Creature, type Mood } from "./creature";
import { at, Disc } from "./disc";
import { Frame, Sea } from "./scenery";
import { columns, discsOf, type Event, height, type Placed, place, type View } from "./view";

// The same nodes each time, which Preact then passes over.
const [sea, frame] = [<Sea key="sea" />, <Frame key="frame" />];

/** The board in its sea, with a button for each column. */
export function Board(props: BoardProps<View, Event>) {
  const { view, seats, turn, legal, play, beat, marks, values, line = [], unsent } = props;
  // A second tap is the other seat's move only if this screen plays that seat too.
  const pending = props.pending.slice(0, seats.every(({ mine }) => mine) ? undefined : 1);
  const item = useRoving(columns.length, columns.length, 3);
  const [refusal, refuse] = useState({ move: "", count: 0, discs: 0 });
  const shown = useRef(false);
  useLayoutEffect(() => {
    shown.current = true;
  }, []);
  useBeat(beat, (event) => {
    if (event.type === "block")
      sound([330, 294, 330, 262].map((hz, i) => ({ hz, ms: 80, at: 70 * i, volume: 0.5 })));
  });

  const discs = discsOf(view, pending);
  const last = discs.at(-1);
  const next = (view.first + discs.length) % 2;
  const won = view.won ?? [];
  const blocked = beat?.event.type === "block" ? (beat.event.cells ?? []) : [];
  const lost = last !== undefined && !seats[last.seat]?.mine && seats.some((seat) => seat.mine);
  const keys = marks
    .filter((mark) => mark.kind === "key" && mark.at.length === 2)
    .map((mark) => place(mark.at));
  const stackOf = (column: number): Placed[] => discs.filter((disc) => disc.column === column);
  const moodOf = ({ cell }: Placed): Mood => {
    if (won.includes(cell)) return "glad";
    return blocked.includes(cell) ? "startled" : "calm";
  };

  function tap(move: string): void {
    if (stackOf(Number(move) - 1).length < height) {
      play(move);
    } else if (legal.length > 0 && !pending.includes(move)) {
      refuse({ move, count: refusal.count + 1, discs: discs.length });
      sound("refuse");
      announce(t("fourinarow.isFull", { column: move }));
    }
  }

  // The ghost hangs just where the disc will start to fall.
  const press = usePress(tap, (column) =>
    animate(column.querySelector('[aria-disabled="false"] > .fir-ghost'), { opacity: [1, 1, 0] }, 120),
  );

  useKeys((key) => {
    const move = columns.find((name) => name === key);
    if (move) tap(move);
    return move !== undefined;
  });

  /** Returns a disc's number in the line on show, from 1, or else 0. */
  const numberOf = (disc: Placed): number =>
    discs.slice(view.moves.length - line.length, view.moves.length).indexOf(disc) + 1;

  function discWords(disc: Placed): string {
    const name = seats[disc.seat]?.name ?? "";
    if (numberOf(disc) > 0) return t("fourinarow.discNumbered", { name, number: numberOf(disc) });
    if (won.includes(disc.cell)) return t("fourinarow.discWinning", { name });
    return disc === last ? t("fourinarow.discLast", { name }) : name;
  }

  const buttons = columns.map((move, column) => {
    const stack = stackOf(column);
    const value = values[move];
    const worth = value && say(value.message, undefined, value.words);
    const kinds = marks.filter((mark) => mark.at === move).map((mark) => mark.kind);
    const open = legal.includes(move) && stack.length < height;
    const label = [
      stack.length === 0
        ? t("fourinarow.columnEmpty", { column: move })
        : t("fourinarow.columnHolds", { column: move, discs: list(stack.map(discWords), "unit") }),
      stack.length === height && t("fourinarow.full"),
      worth,
      value?.best && t("fourinarow.best"),
      ...kinds.map((kind) => t("fourinarow.marked", { kind })),
      ...keys
        .filter((key) => key.column === column)
        .map((key) => t("fourinarow.rowMarked", { row: key.row + 1 })),
    ];
    return (
      <button
        key={move}
        type="button"
        class="fir-column"
        aria-label={label.filter(Boolean).join("; ")}
        aria-disabled={!open}
        data-marks={kinds.join(" ") || undefined}
        onClick={(click) => press(move, click)}
        {...item(column)}
      >
        {value ? (
          <span class="fir-value" data-outcome={value.outcome} data-best={value.best || undefined}>
            <span>{worth?.replace(/ (?=\d)/, "\u00a0")}</span>
          </span>
        ) : (
          turn !== null && (
            <span class="fir-ghost">
              <Creature seat={seats[next]?.mine ? next : 1 - next} />
            </span>
          )
        )}
        {stack.length < height && <span class="fir-landing" style={{ "--row": stack.length }} />}
        {refusal.move === move && refusal.discs === discs.length && (
          <span key={refusal.count} class="fir-full">
            {t("fourinarow.fullSign")}
          </span>
        )}
        <span class="fir-number">{move}</span>
      </button>
    );
  });

  return (
    <div class="fir">
      {sea}
      <div class="fir-rack">
        <div class="fir-cells">
          {discs.map((disc) => (
            <Disc
              key={disc.cell + disc.seat}
              disc={disc}
              mood={moodOf(disc)}
              fresh={shown.current && disc === last}
              faded={
                (won.length > 0 && !won.includes(disc.cell)) ||
                Boolean(unsent && discs.indexOf(disc) >= view.moves.length)
              }
              number={numberOf(disc)}
            />
          ))}
          {frame}
          {last && won.length === 0 && <i key={last.cell} class="fir-ring last" style={at(last)} />}
          {won.map((cell, i) => (
            <i
              key={cell}
              class={lost ? "fir-ring lost" : "fir-ring won"}
              style={{ ...at(place(cell)), "--turn": i }}
            />
          ))}
          {keys.map((key) => (
            <i key={`${key.column} ${key.row}`} class="fir-ring key" style={at(key)} />
          ))}
        </div>
        <fieldset class="fir-columns" aria-label={t("fourinarow.board")}>
          {buttons}
        </fieldset>
      </div>
      {[0, 1].map((seat) => (
        <span key={seat} class="fir-swimmer" data-seat={seat} data-turn={seat === turn || undefined}>
          <Creature seat={seat} mood={won.length > 0 && last?.seat === seat ? "glad" : "calm"} />
        </span>
      ))}
    </div>
  );
}
