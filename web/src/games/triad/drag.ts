import { useRef } from "preact/hooks";

/** How far a pointer must travel, in pixels, before a tap becomes a drag. */
const slack = 8;

type Pointer = PointerEvent & { currentTarget: HTMLElement };
type Handlers = Record<
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
  (event: Pointer) => void
> & { onClickCapture(event: MouseEvent): void };

/** Lets a card be dragged to whatever has a `data-target`. A drag only shortens the two taps, so nothing depends on it. */
export function useDrag(): { handlers(drop: (target: number) => void, lift?: () => void): Handlers } {
  const grip = useRef<{ x: number; y: number; lifted: boolean } | null>(null);
  const dragged = useRef(false);
  const release = ({ currentTarget }: Pointer): void => {
    grip.current = null;
    currentTarget.style.translate = "";
    currentTarget.removeAttribute("data-dragged");
  };

  return {
    handlers: (drop, lift) => ({
      onPointerDown(event) {
        dragged.current = false;
        if (!event.isPrimary || event.button !== 0) return;
        grip.current = { x: event.clientX, y: event.clientY, lifted: false };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        const from = grip.current;
        if (!from || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
        const [x, y] = [event.clientX - from.x, event.clientY - from.y];
        if (!from.lifted && Math.hypot(x, y) < slack) return;
        if (!from.lifted) lift?.();
        from.lifted = true;
        event.currentTarget.toggleAttribute("data-dragged", true);
        event.currentTarget.style.translate = `${x}px ${y}px`;
      },
      onPointerUp(event) {
        const under = grip.current?.lifted ? document.elementsFromPoint(event.clientX, event.clientY) : [];
        const target = under.find((element) => element.hasAttribute("data-target"));
        dragged.current = under.length > 0;
        release(event);
        if (target) drop(Number(target.getAttribute("data-target")));
      },
      onPointerCancel: release,
      // The click that ends a drag is no tap. One from the keyboard has no detail.
      onClickCapture(event) {
        if (dragged.current && event.detail > 0) event.stopImmediatePropagation();
      },
    }),
  };
}
