import { useLayoutEffect, useRef } from "preact/hooks";
import { seatColour } from "../parts/plates";
import { words } from "../words";
import type { Line } from "./round";

/** The round's moves in words. It follows the newest, unless the reader has scrolled back. */
export function Log({ lines }: { lines: readonly Line[] }) {
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    // A frame later, so that a dialog around it has opened and no move waits for the layout.
    const frame = requestAnimationFrame(
      () => following.current && box.current?.scrollTo(0, box.current.scrollHeight),
    );
    return () => cancelAnimationFrame(frame);
  }, [lines]);

  return (
    <section
      ref={box}
      class="log"
      aria-label={words.table.log}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < 60;
      }}
    >
      {lines.length === 0 && <p class="help">{words.table.noMoves}</p>}
      <ol>
        {lines.map(({ text, seat, considered }, i) => (
          <li key={i} style={seat === undefined ? undefined : seatColour(seat)}>
            {text}
            {considered ? <small>{words.table.considered(considered)}</small> : null}
          </li>
        ))}
      </ol>
    </section>
  );
}
