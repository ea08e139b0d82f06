import { useRef } from "preact/hooks";

/** How far a pointer must travel, in pixels, before a tap becomes a drag. */
const slack = 8;

type Pointer = PointerEvent & { currentTarget: HTMLElement };
type Handlers = Record<
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
  (event: Pointer) => void
>;

/** Lets a card be dragged to a cell. A drag only shortens the two taps, so nothing depends on it. */
export function useDrag(): { handlers(lift: () => void, drop: (cell: number) => void): Handlers } {
  const grip = useRef<{ x: number; y: number; lifted: boolean } | null>(null);
  const release = ({ currentTarget }: Pointer): void => {
    grip.current = null;
    currentTarget.style.translate = "";
    currentTarget.removeAttribute("data-dragged");
  };

  return {
    handlers: (lift, drop) => ({
      onPointerDown(event) {
        if (!event.isPrimary || event.button !== 0) return;
        grip.current = { x: event.clientX, y: event.clientY, lifted: false };
        event.currentTarget.setPointerCapture(event.pointerId);
      },
      onPointerMove(event) {
        const from = grip.current;
        if (!from || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
        const [x, y] = [event.clientX - from.x, event.clientY - from.y];
        if (!from.lifted && Math.hypot(x, y) < slack) return;
        if (!from.lifted) lift();
        from.lifted = true;
        event.currentTarget.toggleAttribute("data-dragged", true);
        event.currentTarget.style.translate = `${x}px ${y}px`;
      },
      onPointerUp(event) {
        const under = grip.current?.lifted ? document.elementsFromPoint(event.clientX, event.clientY) : [];
        const cell = under.find((element) => element.hasAttribute("data-cell"));
        release(event);
        if (cell) drop(Number(cell.getAttribute("data-cell")));
      },
      onPointerCancel: release,
    }),
  };
}
