// A tap can put something else under the finger: a dialog, another page, or another button. People who tap
// twice, as children do, would then set off what they never saw.
import { pace } from "../board/kit/preferences";

/** How long after a tap another in the same place is taken for its repeat. */
export const secondTapMs = 600;

/** Drops a tap that follows one on a control, in the same place, but finds something else there. */
export function dropSecondTaps(): void {
  let first: { control: Element; box: DOMRect; at: number } | undefined;
  const judge = (click: MouseEvent): void => {
    // A click that a key makes has no place.
    if (click.detail === 0 || pace.value === 0 || !(click.target instanceof Element)) return;
    const { target, clientX: x, clientY: y } = click;
    const at = performance.now();
    if (first && at - first.at < secondTapMs && !first.control.contains(target)) {
      const { left, right, top, bottom } = first.box;
      if (left <= x && x <= right && top <= y && y <= bottom) {
        click.preventDefault();
        click.stopPropagation();
        return;
      }
    }
    // Quick taps on a board are moves, of which none may be lost.
    const onBoard = target.closest(".stage") && !target.closest(".cover, .waiting-room");
    const control = onBoard ? null : target.closest("button, a, label, summary");
    // A dialog is itself the target only on its backdrop, which has no edges.
    if (target instanceof HTMLDialogElement) first = { control: target, box: around(x, y), at };
    else first = control ? { control, box: control.getBoundingClientRect(), at } : undefined;
  };
  addEventListener("click", judge, { capture: true });
}

/** Returns a fingertip's worth of screen around a point. */
function around(x: number, y: number): DOMRect {
  return new DOMRect(x - 30, y - 30, 60, 60);
}
