// What each event looks and sounds like. Everything moves from somewhere to where it already is.
import type { Beat } from "../../board/contract";
import { animate, type Note, sound } from "../../board/kit";
import type { Event, View } from "./types";

export function duration(event: Event): number {
  if (event.type === "flip") return event.rule === "capture" ? 560 : 950;
  return { deal: 750, swap: 1100, place: 420, full: 650, replay: 1400, take: 2400 }[event.type];
}

const slotAt = (seat: number, slot: number | undefined): string =>
  `[data-seat="${seat}"] [data-slot="${slot}"]`;
const cellAt = (cell: number | undefined): string => `[data-cell="${cell}"]`;

/** Flies whatever `what` selects from the place and size of `from`. */
function fly(scene: Element, what: string, from: string, ms: number, delay = 0): void {
  const element = scene.querySelector(what);
  const [start, end] = [scene.querySelector(from), element].map((e) => e?.getBoundingClientRect());
  if (!start || !end) return;
  const x = start.x + start.width / 2 - end.x - end.width / 2;
  const y = start.y + start.height / 2 - end.y - end.height / 2;
  const frames = [
    { transform: `translate(${x}px, ${y}px) scale(${start.width / end.width})` },
    { transform: "scale(1.12) rotate(-2deg)", offset: 0.72 },
    { transform: "none" },
  ];
  animate(element, frames, ms, { delay });
}

export function layDown(
  scene: Element,
  seat: number,
  slot: number | undefined,
  cell: number | undefined,
): void {
  fly(scene, `${cellAt(cell)} .triad-laid`, slotAt(seat, slot), 360);
  sound("place");
}

/** Bounces the cards that can be chosen, for someone who tapped a cell first. */
export function nudge(scene: Element): void {
  scene.querySelectorAll('.triad-held[aria-disabled="false"]').forEach((card, i) => {
    animate(card, { transform: ["none", "translateY(-14%)", "none"] }, 320, { delay: 45 * i });
  });
}

const fanfare = (root: number): Note[] =>
  [1, 1.26, 1.5, 2].map((step, i) => ({ hz: root * step, ms: 200, at: 55 * i, wave: "triangle" }));

/** The side of a card that faces a cell so many places on. */
const sideTowards: Readonly<Record<number, number>> = { [-3]: 0, 1: 1, 3: 2, [-1]: 3 };

export function perform(scene: Element, { event, own }: Beat<View, Event>): void {
  const { seat, slots = [], cells = [], from = [] } = event;
  switch (event.type) {
    case "deal":
    case "replay":
      for (const seat of [0, 1]) {
        for (let slot = 0; slot < 6; slot++)
          fly(scene, `${slotAt(seat, slot)} .triad-held`, cellAt(4), 340, 70 * slot + 35 * seat);
      }
      sound([0, 1, 2, 3, 4].map((i) => ({ hz: 520, to: 300, ms: 40, at: 70 * i, volume: 0.35 })));
      break;
    case "swap":
      for (const seat of [0, 1])
        fly(scene, `${slotAt(seat, slots[seat])} .triad-held`, slotAt(1 - seat, slots[1 - seat]), 900);
      sound("flip");
      break;
    case "place":
      if (!own) layDown(scene, seat, slots[0], cells[0]);
      break;
    case "flip":
      // The rank that did it swells, which teaches the rules without a word.
      cells.forEach((cell, i) => {
        const attacker = from[i] ?? cell;
        const rank = scene.querySelector(`${cellAt(attacker)} [data-side="${sideTowards[cell - attacker]}"]`);
        animate(rank, { transform: ["none", "scale(1.7)", "scale(1.7)", "none"] }, 520);
      });
      sound(event.rule === "capture" ? "flip" : fanfare(event.rule === "combo" ? 659 : 523));
      break;
    case "take":
      sound([...fanfare(392), ...fanfare(523).map((note) => ({ ...note, at: 750 + (note.at ?? 0) }))]);
      break;
  }
}
