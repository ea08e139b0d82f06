import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Mark, Seat } from "../../board/contract";
import { Avatar } from "../../board/kit";
import { lookup, t } from "../../language";
import { heap, type Place } from "./backs";
import { TableOptions, Tile } from "./card";
import { rankOf } from "./notation";
import type { Hand } from "./types";
import { bookList, cardList, many } from "./words";
import "./player.css";

/** The most card backs that a fan shows. Its badge has the true count. */
const fanned = 7;

/** A fan of each size. They are the same nodes each time, which Preact then passes over. */
const fans = Array.from({ length: fanned + 1 }, (_, backs) =>
  heap(
    Array.from({ length: backs }, (_, i): Place => {
      // Each card turns about the middle of its foot, which is 0.7 widths below its own.
      const turn = (i - (backs - 1) / 2) * 7 + 4;
      const angle = (turn * Math.PI) / 180;
      return [0.7 * Math.sin(angle), 0.7 * (1 - Math.cos(angle)), turn];
    }),
  ),
);

interface PlayerProps {
  index: number;
  seat: Seat;
  hand: Hand;
  turn: boolean;
  won: boolean;
}

interface RivalProps extends PlayerProps {
  /** Whether the seat can be asked now, and for what once a card is picked. */
  active: boolean;
  wanted: string | null;
  picked: boolean;
  /** Whether the seat is being asked. */
  asked: boolean;
  marks: readonly { rank: string; kind: Mark["kind"] }[];
  pick(click: MouseEvent): void;
}

function Face({ seat, turn, won, children }: PlayerProps & { children?: ComponentChildren }) {
  return (
    <span class="gf-face" data-turn={turn} data-won={won}>
      {children}
      <Avatar seat={seat.absence ? { ...seat, away: true } : seat} />
    </span>
  );
}

function Books({ index, hand }: PlayerProps) {
  return (
    <span
      class="gf-books"
      data-place={`books ${index}`}
      data-none={hand.books.length === 0}
      aria-hidden="true"
    >
      <b>{hand.books.length}</b>
      <span class="gf-shelf">
        {hand.books.map((rank, i) => (
          <span key={i} data-place={`book ${index} ${i}`}>
            <Tile rank={rank} />
          </span>
        ))}
      </span>
    </span>
  );
}

/** A seat on the far bank: a button that asks it. */
export function Rival(props: RivalProps) {
  const { index, seat, hand, active, wanted, picked, asked, marks, pick } = props;
  const options = useContext(TableOptions);
  const open = hand.cards.length > 0;
  const backs = open ? 0 : Math.min(hand.count, fanned);
  const level = seat.bot && lookup(`gofish.level.${seat.bot}`);
  const label = [
    t("gofish.hand", { who: seat.name, count: hand.count }),
    seat.absence ?? (level && t("gofish.computer", { level })),
    open && t("gofish.holding", { cards: cardList(hand.cards, options) }),
    bookList(hand.books, options),
    ...marks.map(({ rank, kind }) => lookup(`gofish.mark.${kind}`, { rank: many(rank, options) })),
    active && wanted && t("gofish.askFor", { rank: many(wanted, options) }),
  ];
  return (
    <button
      type="button"
      class="gf-rival"
      style={{ "--seat": `var(--seat-${index})` }}
      data-picked={picked}
      data-asked={asked}
      data-suggested={marks.some(({ kind }) => kind === "best")}
      aria-label={label.filter(Boolean).join(", ")}
      aria-disabled={!active}
      onClick={(event) => active && pick(event)}
    >
      <Face {...props}>
        <span class="gf-fan" data-place={`hand ${index}`}>
          {fans[backs]}
          {hand.count > 0 && <b>{hand.count}</b>}
        </span>
      </Face>
      <span class="gf-name">
        <bdi>{seat.name}</bdi>
        {level && !seat.absence && <small> · {level}</small>}
      </span>
      {seat.absence && <small class="gf-absence">{seat.absence}</small>}
      <Books {...props} />
      {open && (
        <span class="gf-open">
          {hand.cards.map((card) => (
            <Tile key={card} rank={rankOf(card)} />
          ))}
        </span>
      )}
      <span class="gf-tags">
        {marks.map(({ rank, kind }) => (
          <span key={rank + kind} data-mark={kind}>
            <Tile rank={rank} />
          </span>
        ))}
      </span>
    </button>
  );
}

/** The seat on the jetty, whose hand is on show below it. */
export function Host(props: PlayerProps) {
  const { index, seat, hand } = props;
  return (
    <div class="gf-host" style={{ "--seat": `var(--seat-${index})` }}>
      <Face {...props} />
      <span class="gf-name">
        <bdi>{seat.name}</bdi>
      </span>
      {seat.absence && <small class="gf-absence">{seat.absence}</small>}
      <Books {...props} />
      <span class="visually-hidden">{bookList(hand.books, useContext(TableOptions))}</span>
    </div>
  );
}

/** The row of seats on the far bank. The arrows move along it, as they do along the hand. */
export function Rivals({ count, children }: { count: number; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the arrows from the buttons inside
    <div
      class="gf-rivals"
      data-few={count < 3}
      onKeyDown={(event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        const buttons = [...event.currentTarget.querySelectorAll("button")];
        if (!step || event.altKey || event.metaKey) return;
        event.preventDefault();
        buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
      }}
    >
      {children}
    </div>
  );
}
