import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../board/contract";
import { Avatar, animate, memo, paced } from "../../board/kit";
import { Face } from "./face";
import { type Content, pictureName } from "./faces";
import { pictures } from "./pictures";
import type { Card } from "./types";

export const swapMs = 750;

/** A face stays up at least this long, however soon the next tap comes. */
const glimpseMs = 450;
const turnMs = 340;

/** Returns whether a card is still up, and its face until it has finished turning back. */
function useFace(shown: string | undefined): { up: boolean; face: string | undefined } {
  const [last, setLast] = useState({ up: false, face: shown });
  const since = useRef(0);
  useLayoutEffect(() => {
    if (shown) {
      since.current = performance.now();
      setLast({ up: true, face: shown });
      return;
    }
    if (!last.face) return;
    const owed = Math.max(0, since.current + glimpseMs - performance.now());
    const timers = [
      setTimeout(() => setLast({ up: false, face: last.face }), owed),
      setTimeout(() => setLast({ up: false, face: undefined }), owed + paced(turnMs)),
    ];
    return () => timers.forEach(clearTimeout);
  }, [shown]);
  return shown ? { up: true, face: shown } : last;
}

/** Returns whether a card is still on its way to lying as `raised` says. */
function useTurning(raised: boolean): boolean {
  const last = useRef({ raised, turning: false });
  const [, redraw] = useState(0);
  if (last.current.raised !== raised) last.current = { raised, turning: true };
  useEffect(() => {
    if (!last.current.turning) return;
    const timer = setTimeout(() => {
      last.current.turning = false;
      redraw((count) => count + 1);
    }, paced(turnMs));
    return () => clearTimeout(timer);
  }, [raised]);
  return last.current.turning;
}

/** All backs look alike, so those of a swap are ringed. Where motion is reduced, that is all there is to see. */
function Ring() {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    element.current?.animate({ opacity: [1, 1, 0], offset: [0, 0.8] }, paced(swapMs + 300));
  }, []);
  return <i ref={element} class="memory-halo" />;
}

interface Props {
  card: Card;
  /** What it shows if it is of a set, and its face is known. */
  content: Content | undefined;
  /** In cards from the middle of the board. */
  at: [number, number];
  /** From 0 for the first card dealt to 1 for the last. */
  order: number;
  /** Tapped, with its face still on its way. It tilts, and turns over only when there is something to see. */
  tapped: boolean;
  hovered: boolean;
  /** Who matched it, at a table of several seats. */
  owner: Seat | undefined;
}

/** A card as it looks. It keeps its element through swaps; the buttons lie over it and stay in place. */
export const Piece = memo(function Piece({
  card,
  content,
  at: [a, b],
  order,
  tapped,
  hovered,
  owner,
}: Props) {
  const { up, face } = useFace(card.state === "closed" ? undefined : card.face);
  const lastContent = useRef(content); // kept while the card turns back
  lastContent.current = content ?? lastContent.current;
  const draw = (name: string) => {
    const shown = lastContent.current;
    if (shown) return <Face content={shown} />;
    return <img src={pictures[name]} alt={pictureName(name)} draggable={false} />;
  };
  const turning = useTurning(up) || (tapped && !up);
  const element = useRef<HTMLDivElement>(null);
  const was = useRef([a, b]);
  const [swaps, setSwaps] = useState(0);

  useLayoutEffect(() => {
    const [fromA = a, fromB = b] = was.current;
    was.current = [a, b];
    if (fromA === a && fromB === b) return;
    // The two cards of a swap bow to opposite sides, so that neither hides the other.
    const bow = 0.3 / Math.hypot(a - fromA, b - fromB);
    const frames = [0, 0.2, 0.4, 0.6, 0.8, 1].map((t) => {
      const lift = Math.sin(Math.PI * t);
      const backA = (fromA - a) * (1 - t) + (fromB - b) * bow * lift;
      const backB = (fromB - b) * (1 - t) - (fromA - a) * bow * lift;
      const along = (axis: string): string => `calc(${backA} * var(--a${axis}) + ${backB} * var(--b${axis}))`;
      return { transform: `translate(${along("x")}, ${along("y")}) scale(${1 + 0.12 * lift})` };
    });
    animate(element.current, frames, swapMs - 200, { delay: 200, easing: "ease-in-out" });
    setSwaps((count) => count + 1);
  }, [a, b]);

  return (
    <div
      ref={element}
      class="memory-card"
      data-up={up || undefined}
      data-tapped={(tapped && !up) || undefined}
      data-turning={turning || undefined}
      data-matched={card.state === "matched" || undefined}
      data-hovered={hovered || undefined}
      style={{
        "--a": a,
        "--b": b,
        "--order": order,
        "--tilt": ((card.id * 7) % 11) - 5,
        "--seat": owner && `var(--seat-${card.seat})`,
      }}
    >
      {swaps > 0 && <Ring key={swaps} />}
      <div class="memory-turner">
        <div class="memory-back">{card.state === "closed" && card.face && draw(card.face)}</div>
        {face && (up || turning) && (
          <div class="memory-front">
            {draw(face)}
            {card.state === "matched" && (owner ? <Avatar seat={owner} /> : <i class="memory-tick" />)}
          </div>
        )}
      </div>
    </div>
  );
});
