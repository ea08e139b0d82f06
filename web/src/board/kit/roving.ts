import { useMemo, useRef } from "preact/hooks";

/** What makes a button one of a roving group. */
export interface RovingProps {
  ref(element: HTMLElement | null): void;
  onFocus(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/**
 * Makes `count` buttons, in rows of `columns`, one stop for Tab, with the arrows, Home and End moving among
 * them. Spread the result for each index on its button: `<button {...item(i)}>`.
 */
export function useRoving(count: number, columns = count, first = 0): (index: number) => RovingProps {
  // The stop moves without a redraw, which on a large board would delay the tap that follows.
  const stop = useRef(first);
  const elements = useRef<(HTMLElement | null)[]>([]);
  stop.current = Math.max(Math.min(stop.current, count - 1), 0);
  const down = columns < count ? columns : 1;
  const mark = (index: number): void => {
    const [element, tabIndex] = [elements.current[index], index === stop.current ? "0" : "-1"];
    if (element?.getAttribute("tabindex") !== tabIndex) element?.setAttribute("tabindex", tabIndex);
  };

  const propsOf = (index: number): RovingProps => ({
    ref(element) {
      elements.current[index] = element;
      mark(index);
    },
    onFocus() {
      const left = stop.current;
      stop.current = index;
      mark(left);
      mark(index);
    },
    onKeyDown(event) {
      if (event.altKey || event.metaKey) return; // the browser's Back and Forward
      const rowStart = index - (index % columns);
      const targets: Record<string, number> = {
        ArrowLeft: index - 1,
        ArrowRight: index + 1,
        ArrowUp: index - down,
        ArrowDown: index + down,
        Home: event.ctrlKey ? 0 : rowStart,
        End: Math.min(count, event.ctrlKey ? count : rowStart + columns) - 1,
      };
      const target = targets[event.key];
      if (target === undefined) return;
      event.preventDefault();
      if (target < count) elements.current[target]?.focus();
    },
  });
  // The same props each time, or a redraw would call every button's `ref` twice.
  const all = useMemo<RovingProps[]>(() => [], [count, columns]);
  return (index) => {
    all[index] ??= propsOf(index);
    return all[index];
  };
}
