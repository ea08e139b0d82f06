// What the seats and the hand do while they wait. They take turns, since each element in motion slows a tap.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { animate, motion } from "../../board/kit";

type Gesture = (element: Element | null | undefined) => Animation | undefined;

const smoothly = (transforms: string[]) =>
  transforms.map((transform) => ({ transform, easing: "ease-in-out" }));

const gesture =
  (ms: number, ...transforms: string[]): Gesture =>
  (element) =>
    animate(element, smoothly(["none", ...transforms, "none"]), ms, { easing: "linear" });

const sway = gesture(1800, "rotate(-6deg)", "rotate(6deg)", "rotate(-3deg)");
const swell = gesture(700, "scale(1.12)");
const hop = gesture(640, "translateY(-4%)", "none", "translateY(-1.5%)");

/** Starts the gesture for a turn: what is to be tapped beckons, and otherwise the seats sway. */
function take(turn: number, board: HTMLElement): Animation | undefined {
  const nth = (n: number, selector: string): Element | undefined => {
    const all = board.querySelectorAll(selector);
    return all[n % all.length];
  };
  const { wants } = board.dataset;
  if (wants === "seat") return swell(nth(turn, '.gf-rival[aria-disabled="false"] .avatar'));
  if (wants === "card" && turn % 2 === 1) return hop(board.querySelector(".gf-hand"));
  return sway(nth(wants ? turn / 2 : turn, ".gf-rival .avatar"));
}

/** Keeps one gesture going on a board, unless motion is reduced. */
export function useGestures(board: RefObject<HTMLElement>): void {
  useEffect(() => {
    const left = new AbortController();
    const next = (turn: number): void => {
      const running = board.current && take(turn, board.current);
      running?.addEventListener("finish", () => next(turn + 1), { signal: left.signal });
    };
    next(0);
    return () => left.abort();
  }, [motion.value > 0]);
}
