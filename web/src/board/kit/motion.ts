import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Beat, Clock } from "../contract";
import { motion, pace } from "./preferences";

/** Applies the speed setting to a pause, given in milliseconds at normal speed. */
export function paced(ms: number): number {
  return ms * pace.value;
}

/** Does something once the next frame is on its way to the screen, or at once in a hidden tab, which has none. */
export function afterFrame(act: () => void): void {
  if (document.hidden) act();
  else requestAnimationFrame(() => setTimeout(act));
}

/** What can change from frame to frame without painting. */
interface Pose {
  transform?: string;
  scale?: number;
  opacity?: number;
}

/** Poses one after another, or each property's values in turn. */
type Poses = (Pose & { offset?: number; easing?: string })[] | { [P in keyof Pose]: Pose[P][] };

/** The latest animation of each element. */
const moving = new WeakMap<Element, Animation>();

/**
 * Animates an element for `ms` at normal speed, or not at all where motion is reduced. Animate from
 * somewhere to where the element already is, and nothing depends on it. For what a pose cannot say, such as
 * z-index, the element has `data-moving` until it stops.
 */
export function animate(
  element: Element | null | undefined,
  poses: Poses,
  ms: number,
  { delay = 0, easing = "ease-out" }: { delay?: number; easing?: string } = {},
): Animation | undefined {
  const scale = motion.value;
  if (scale === 0 || !element) return undefined;
  const animation = element.animate(poses as Keyframe[] | PropertyIndexedKeyframes, {
    duration: ms * scale,
    delay: delay * scale,
    easing,
    fill: "backwards",
  });
  moving.set(element, animation);
  element.toggleAttribute("data-moving", true);
  animation.onfinish = () => {
    if (moving.get(element) === animation) element.removeAttribute("data-moving");
  };
  return animation;
}

/**
 * Calls `show` once for each beat, when its view is laid out but not yet painted: the place for sounds and
 * `animate`. Beats that are skipped never get here.
 */
export function useBeat<View, Event>(
  beat: Beat<View, Event> | null,
  show: (event: Event, beat: Beat<View, Event>) => void,
): void {
  useLayoutEffect(() => {
    if (beat) show(beat.event, beat);
  }, [beat?.id]);
}

/** Answers a tap on a button with little enough work for the very next frame, if it answers at all. */
type Press = (button: Element) => Animation | undefined;

export const dip = (element: Element | undefined): Animation | undefined =>
  animate(element, { scale: [0.92, 1] }, 160);

/** How many taps wait for a frame. A later tap must not overtake them. */
let waiting = 0;

/**
 * Returns a click handler for a board that is slow to redraw. The press shows in the very next frame, and `act`
 * follows right after that frame. From the keyboard, or with no press to show, it acts at once.
 */
export function usePress<T>(
  act: (what: T, byKeyboard: boolean) => void,
  press: Press | null,
): (what: T, click: MouseEvent) => void {
  const latest = useRef(act);
  latest.current = act;
  return (what, { detail, target }) => {
    const byKeyboard = detail === 0;
    const pressed = !byKeyboard && press?.(target as Element);
    if (!pressed && waiting === 0) return act(what, byKeyboard);
    waiting++;
    afterFrame(() => {
      waiting--;
      latest.current(what, byKeyboard);
    });
  };
}

/** Returns the milliseconds left, never below zero, and redraws its component ten times a second. */
export function useClock(clock: Clock | null): number | null {
  const [, redraw] = useState(0);
  const running = clock !== null && !clock.paused;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => redraw((n) => n + 1), 100);
    return () => clearInterval(timer);
  }, [running]);
  if (!clock) return null;
  return Math.max(0, clock.remainingMs - (running ? performance.now() - clock.at : 0));
}
