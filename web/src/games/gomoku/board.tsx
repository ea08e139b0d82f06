import { cloneElement, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { cellName, cellStates, place, useAim } from "../../board/grid";
import { animate, useBeat, useRoving } from "../../board/kit";
import { toast } from "../../board/pages/toast";
import { t } from "../../language";
import "./board.css";
import { Crossing, usualLoss } from "./crossing";
import { Opening } from "./opening";
import { Bowls, Margins, Ruling } from "./scene";
import { stoneName } from "./stone";
import { type Colour, type Event, isChoice, side, type View } from "./view";
import { whyNot } from "./words";

const colours: Record<string, Colour> = { x: "black", o: "white" };
const other = (colour: Colour): Colour => (colour === "black" ? "white" : "black");

/** The board with its stones, on a mat between two bowls. */
export function Board(props: BoardProps<View, Event>) {
  const { view, seats, turn, legal, beat, mode, options, ahead } = props;
  // A second tap is the next stone only if this screen places that one too.
  const placing = view.phase === "place" || view.phase === "add";
  const shared = seats.every(({ mine }) => mine);
  const pending = props.pending
    .filter((move) => !isChoice(move))
    .slice(0, shared && !placing ? undefined : 1);
  const item = useRoving(side * side, side, (side * side - 1) / 2);
  const grid = useRef<HTMLFieldSetElement>(null);
  const playable = new Set(legal);
  const taken = (name: string): boolean => {
    const [x, y] = place(name);
    return view.cells[y * side + x] !== "." || pending.includes(name);
  };
  const { aimed, handlers } = useAim(props, view.last, taken, () => {
    const why = whyNot(view);
    if (why) toast(why);
  });

  const shown = useRef(false);
  useLayoutEffect(() => {
    shown.current = true;
  }, []);
  useBeat(beat, ({ type, lines }) => {
    if (type !== "win") return;
    for (const [i, name] of (lines?.[0] ?? []).entries()) {
      const stone = grid.current?.querySelector(`[value="${name}"] > *`);
      animate(stone, { scale: [1, 1.3, 1] }, 380, { delay: 90 * i });
    }
  });

  const usual = usualLoss(props.values);
  const stateOf = cellStates({ ...props, line: ahead ?? props.line }, pending.at(-1) ?? view.last, view.won);
  const crossingAt = (index: number): VNode => {
    const name = cellName(index % side, Math.floor(index / side));
    const placed = colours[view.cells.charAt(index)];
    const waiting = placed ? -1 : pending.indexOf(name);
    const colour = waiting < 0 ? placed : waiting % 2 === 0 ? view.next : other(view.next);
    const step = ahead?.indexOf(name) ?? -1;
    return (
      <Crossing
        key={name}
        name={name}
        {...stateOf(name, colour && stoneName(colour))}
        colour={colour}
        foreseen={step < 0 ? undefined : step % 2 === 0 ? view.next : other(view.next)}
        usual={usual}
        open={!colour && playable.has(name)}
        unsent={Boolean(props.unsent) && waiting >= 0}
        aimed={false}
        fresh={shown.current}
        roving={item(index)}
      />
    );
  };
  // Aiming changes one crossing, and leaves the rest the same nodes, which Preact passes over.
  const plain = useMemo(() => Array.from(view.cells, (_, index) => crossingAt(index)), [props]);
  const crossings = plain.map((node) => (node.key === aimed ? cloneElement(node, { aimed: true }) : node));

  // Against another player the ghost stays this one's own, which spares restyling every crossing each turn.
  const mine = mode === "play" && !shared && view.black >= 0 ? seats.findIndex((seat) => seat.mine) : -1;
  const ghost = mine < 0 ? view.next : mine === view.black ? "black" : "white";
  // Pro asks nothing of White's first stone, but the board keeps its size until the rule is done with.
  const between = options.opening === "pro" && view.next === "white" && !view.cells.includes("o");
  const opening = mode === "play" && turn !== null && (view.phase !== "play" || between);
  return (
    <div class="gomoku" data-opening={opening || undefined}>
      {mode !== "analysis" && <Bowls next={turn === null ? null : view.next} />}
      <div class="gomoku-board">
        <Margins />
        <fieldset
          class="gomoku-grid"
          aria-label={t("gomoku.board")}
          ref={grid}
          data-ghost={ghost}
          {...handlers}
        >
          <Ruling square={view.phase === "outside"} centre={view.phase === "centre"} />
          {crossings}
          {aimed && (
            <p class="gomoku-note" role="status" data-below={place(aimed)[1] < side / 2 || undefined}>
              {t("grid.tapAgain", { cell: aimed })}
            </p>
          )}
        </fieldset>
      </div>
      {mode === "play" && <Opening {...props} />}
      {mode === "analysis" && !ahead && (
        <p class="gomoku-signs" aria-hidden="true">
          {t("gomoku.signs")}
        </p>
      )}
    </div>
  );
}
