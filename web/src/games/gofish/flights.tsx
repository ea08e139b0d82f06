// Cards in the air. They only decorate: the view is drawn in full beneath them, and what they are flying
// to is kept invisible until they land.
import type { RefObject } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Beat } from "../../board/contract";
import { animate, useBeat } from "../../board/kit";
import { Card } from "./card";
import type { Event, View } from "./types";

/** Places are the `data-place` names of elements. Of each list, the first that is on screen is used. */
interface Flight {
  card?: string | undefined;
  from: string[];
  to: string[];
  /** Set if the card is held up for all to see on its way: how many card widths from the middle. */
  shown?: number;
  delay: number;
  ms: number;
}

function plan(event: Event, view: View, secret: boolean): Flight[] {
  const { seat, other, count, cards } = event;
  const held = (by: number, card = ""): string[] => [card, `hand ${by}`];
  const drawn = (by: number, faces: readonly string[], gap: number, start = 0): Flight[] =>
    Array.from({ length: count }, (_, i) => {
      const card = secret ? undefined : faces[i];
      return { card, from: ["stock"], to: held(by, card), delay: start + i * gap, ms: 480 };
    });
  const paraded = (from: (card: string) => string[], to: (card: string) => string[], ms: number): Flight[] =>
    cards.map((card, i) => ({
      card,
      from: from(card),
      to: to(card),
      shown: (i - (count - 1) / 2) * 0.6,
      delay: 0,
      ms,
    }));

  switch (event.type) {
    case "deal":
      return view.hands.flatMap((hand, by) => drawn(by, hand.cards, 600 / count, by * 20));
    case "draw":
    case "alone":
    case "refill":
      return drawn(seat, cards, 80);
    case "give":
      return paraded(
        (card) => held(seat, card),
        (card) => held(other, card),
        950,
      );
    case "catch":
      return paraded(
        () => ["stock"],
        (card) => held(seat, card),
        1100,
      );
    case "book": {
      const book = `book ${seat} ${view.hands[seat]?.books.lastIndexOf(event.rank ?? "")}`;
      return paraded(
        (card) => held(seat, card),
        () => [book],
        1200,
      );
    }
    default:
      return [];
  }
}

function find(board: Element | null, places: string[]): Element | undefined {
  return places.map((place) => board?.querySelector(`[data-place="${place}"]`)).find((e) => e) ?? undefined;
}

/** Returns the transform that lays `card`, which rests in the middle of the board, over a box. */
function over(box: DOMRect, card: DOMRect, turn: number): string {
  const x = box.x + box.width / 2 - card.x - card.width / 2;
  const y = box.y + box.height / 2 - card.y - card.height / 2;
  const scale = Math.min(box.width / card.width, box.height / card.height);
  return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
}

/** Calls `measure` with the piles where they are gliding to. */
function atRest<T>(board: Element | null, measure: () => T): T {
  const glides = board?.getAnimations({ subtree: true }).filter((a) => a instanceof CSSTransition) ?? [];
  const times = glides.map((glide) => glide.currentTime);
  for (const glide of glides) glide.currentTime = Number(glide.effect?.getComputedTiming().endTime) - 1;
  const measured = measure();
  glides.forEach((glide, i) => {
    glide.currentTime = times[i] ?? 0;
  });
  return measured;
}

/** Flights that are about to start, each with where it starts from. */
type Departures = readonly (Flight & { start: DOMRect | undefined })[];

/**
 * Plans a beat's flights. Call it while the board renders: the page then still shows the view before the
 * beat, with the cards that are about to leave.
 */
export function useDepartures(
  board: RefObject<Element>,
  beat: Beat<View, Event> | null,
  view: View,
  secret: boolean,
): Departures {
  return useMemo(
    () =>
      (beat ? plan(beat.event, view, secret) : []).map((flight) => ({
        ...flight,
        start: find(board.current, flight.from)?.getBoundingClientRect(),
      })),
    [beat?.id, secret],
  );
}

export function Flights({ beat, flights }: { beat: Beat<View, Event>; flights: Departures }) {
  const air = useRef<HTMLDivElement>(null);
  useBeat(beat, () => {
    // By the next frame, a hand that has just been mounted has measured itself.
    requestAnimationFrame(() => {
      const board = air.current?.parentElement ?? null;
      const cards = [...(air.current?.children ?? [])];
      const rest = cards[0]?.getBoundingClientRect();
      const routes = atRest(board, () =>
        flights.map((flight) => {
          const target = find(board, flight.to);
          const start = flight.start ?? find(board, flight.from)?.getBoundingClientRect();
          return { ...flight, target, start, end: target?.getBoundingClientRect() };
        }),
      );
      routes.forEach(({ start, end, target, shown, delay, ms }, i) => {
        if (!rest || !start || !end) return;
        const easing = "cubic-bezier(0.4, 0, 0.2, 1)";
        const transform = `translate(${(shown ?? 0) * 100}%, 0) rotate(${(shown ?? 0) * 10}deg) scale(1)`;
        const pause = shown === undefined ? [] : [0.3, 0.68].map((offset) => ({ offset, transform, easing }));
        const path = [
          { transform: over(start, rest, -8), easing },
          ...pause,
          { transform: over(end, rest, 0) },
        ];
        animate(cards[i], path, ms, { delay, easing: "linear" });
        animate(cards[i], { opacity: [1, 1] }, delay + ms);
        if (!target?.matches('[data-place^="hand"]')) animate(target, { opacity: [0, 0] }, delay + ms - 20);
      });
    });
  });
  return (
    <div ref={air} class="gf-air" aria-hidden="true">
      {flights.map(({ card }, i) => (
        <span key={i}>
          <Card card={card} />
        </span>
      ))}
    </div>
  );
}
