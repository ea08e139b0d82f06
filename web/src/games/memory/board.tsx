import { useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { animate, dip, paced, sound, useBeat, usePress, useRoving } from "../../board/kit";
import { t } from "../../language";
import { useBest } from "./best";
import { Caption } from "./caption";
import { Piece } from "./card";
import { contentOf } from "./faces";
import { Gauge } from "./gauge";
import { Lapses } from "./lapses";
import { offset, shapeOf } from "./layout";
import { useMiss } from "./miss";
import { useOpening } from "./opening";
import { ShownPhotos, usePhotos } from "./photos";
import { placeOf, Spot } from "./spot";
import type { Card, Event, View } from "./types";
import { cardLabel } from "./words";
import "./board.css";
import "./card.css";

/** What the arrow keys mean while the board's axes are swapped. */
const transposed: Readonly<Record<string, string>> = {
  ArrowLeft: "ArrowUp",
  ArrowRight: "ArrowDown",
  ArrowUp: "ArrowLeft",
  ArrowDown: "ArrowRight",
};

const bounceMs = 400;

export function Board(props: BoardProps<View, Event>) {
  const { view, options, seats, legal, pending, marks, mode, clock, beat, play } = props;
  const photos = usePhotos(view.set?.pairs);
  const opening = useOpening(props, photos !== undefined);
  const { cards, actual, close } = useMiss(view, mode !== "play");
  const timed = Number(options.seconds) > 0 && mode === "play";
  const best = useBest(view, options, timed && !view.set && seats[0]?.mine === true);
  const shape = shapeOf(cards.length);
  const oblong = shape.columns !== shape.rows;
  const item = useRoving(cards.length, shape.columns);
  const [hovered, hover] = useState(0);
  const field = useRef<HTMLDivElement>(null);
  const last = useRef({ place: 0, at: 0 });
  const pieces = useRef<HTMLDivElement>(null);
  const pieceOf = (card: Card | undefined) => pieces.current?.children[(card?.id ?? 0) - 1];

  useBeat(beat, (event, { own }) => {
    if (event.type === "turn" && !own) sound("flip");
    if (event.type === "swap") sound([{ hz: 220, to: 520, ms: 320, at: 200, volume: 0.4 }]);
    if (event.type !== "match") return;
    sound("good");
    for (const place of event.places) {
      const poses = ["none", "scale(1.16) rotate(-4deg)", "scale(1.1) rotate(3deg)", "none"];
      animate(pieceOf(view.cards[place - 1]), { transform: poses }, 480);
    }
  });

  const playable = (place: number): boolean => opening !== "stacked" && legal.includes(String(actual(place)));
  const tap = (place: number): void => {
    const move = String(actual(place));
    // The shell knows a double tap by its move, which a swap can change between the two halves.
    const bounced = place === last.current.place && performance.now() - last.current.at < paced(bounceMs);
    if (bounced || !playable(place) || pending.includes(move)) return;
    last.current = { place, at: performance.now() };
    sound("flip");
    if (view.missed.length > 0) close();
    play(move);
  };
  const press = usePress(tap, (spot) => {
    const place = placeOf(spot);
    return dip(playable(place) ? pieceOf(cards[place - 1]) : undefined);
  });

  return (
    <div
      class="memory"
      data-memory-mode={options.mode}
      data-opening={opening}
      data-set={Boolean(view.set) || undefined}
      data-unsent={props.unsent || undefined}
      data-end={props.result && mode === "play" ? view.phase : undefined}
    >
      <Gauge view={view} options={options} clock={clock} timed={timed} best={best} />
      <ShownPhotos.Provider value={photos}>
        <div class="memory-table">
          {view.set && <Caption view={view} cards={cards} aloud={mode === "play"} />}
          <div class="memory-field" ref={field}>
            {/* biome-ignore lint/a11y/useKeyWithClickEvents: the clicks are those of the buttons inside, which keys make too */}
            <fieldset
              class="memory-grid"
              aria-label={t("memory.board", { rows: shape.rows, columns: shape.columns })}
              data-oblong={oblong || undefined}
              style={{ "--long": shape.columns, "--short": shape.rows }}
              onClick={(click) => press(placeOf(click.target), click)}
              onPointerOver={(event) => hover(event.pointerType === "mouse" ? placeOf(event.target) : 0)}
              onPointerLeave={() => hover(0)}
              onKeyDownCapture={(event) => {
                const { clientWidth = 0, clientHeight = 0 } = field.current ?? {};
                const key = oblong && clientHeight >= clientWidth && transposed[event.key];
                if (key) Object.defineProperty(event, "key", { value: key });
              }}
            >
              <div ref={pieces} aria-hidden="true">
                {cards
                  .map((card, i) => ({ card, place: i + 1 }))
                  .sort((x, y) => x.card.id - y.card.id)
                  .map(({ card, place }) => (
                    <Piece
                      key={card.id}
                      card={card}
                      content={contentOf(view, card)}
                      at={offset(shape, place)}
                      order={(place - 1) / (cards.length - 1)}
                      tapped={pending.includes(String(actual(place)))}
                      hovered={hovered === place && playable(place)}
                      owner={seats.length > 1 && card.seat !== undefined ? seats[card.seat] : undefined}
                    />
                  ))}
              </div>
              {cards.map((card, i) => {
                const place = i + 1;
                const mark = markOf(marks, String(actual(place)));
                const owner = seats.length > 1 ? seats[card.seat ?? -1]?.name : undefined;
                const step = (props.line?.indexOf(String(place)) ?? -1) + 1;
                const label = cardLabel(view, place, card, owner, mark);
                return (
                  <Spot
                    key={place}
                    place={place}
                    at={offset(shape, place)}
                    label={step ? t("memory.card.step", { step, label }) : label}
                    step={step}
                    open={playable(place)}
                    mark={mark}
                    roving={item(i)}
                  />
                );
              })}
            </fieldset>
            {opening === "calling" && <p class="memory-call">{t("memory.begin")}</p>}
            {props.result && mode === "play" && <Lapses view={view} seats={seats} />}
          </div>
        </div>
      </ShownPhotos.Provider>
    </div>
  );
}

/** Returns the most telling of the marks on a card. */
function markOf(marks: BoardProps<View, Event>["marks"], at: string) {
  return (["played", "best", "key"] as const).find((kind) =>
    marks.some((m) => m.at === at && m.kind === kind),
  );
}
