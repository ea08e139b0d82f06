import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./stage.css";

/** The box that a board fills. If the focused piece leaves the board, the focus stays on the board. */
export function Stage({ label, children }: { label: string; children: ComponentChildren }) {
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const stage = box.current;
    if (!stage) return;
    let last: EventTarget | null = null;
    const note = (event: FocusEvent): void => {
      last = stage.contains(event.target as Node) ? event.target : null;
    };
    const keeper = new MutationObserver(() => {
      const lost = last instanceof Node && !last.isConnected && document.activeElement === document.body;
      if (lost || document.activeElement === stage) focusBoard();
    });
    keeper.observe(stage, { childList: true, subtree: true });
    document.addEventListener("focusin", note);
    return () => {
      keeper.disconnect();
      document.removeEventListener("focusin", note);
    };
  }, []);
  const byFinger = useRef(false);
  return (
    <section
      ref={box}
      class="stage"
      aria-label={label}
      tabIndex={-1}
      onPointerDown={({ pointerType }) => {
        byFinger.current = pointerType === "touch";
      }}
      // A finger has no use for the focus, and moving it would hold up the tap.
      onMouseDown={(event) =>
        byFinger.current && event.target instanceof HTMLButtonElement && event.preventDefault()
      }
    >
      {children}
    </section>
  );
}

/** Moves the focus to the board's first stop for Tab, or to the board itself while it has none. */
export function focusBoard(): void {
  const stage = document.querySelector<HTMLElement>(".stage");
  const stops = [...(stage?.querySelectorAll<HTMLElement>("button:enabled, a, [tabindex]") ?? [])].filter(
    (stop) => stop.tabIndex >= 0 && !stop.closest("[inert]"),
  );
  (stops.find((stop) => stop.getAttribute("aria-disabled") !== "true") ?? stops[0] ?? stage)?.focus({
    preventScroll: true,
  });
}
