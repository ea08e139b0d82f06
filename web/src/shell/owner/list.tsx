import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Loading } from "../../board/pages/page";
import { reason } from "../../board/pages/toast";
import { t } from "../../language";
import { useSettled } from "./typed";

interface Row {
  id: string;
}

/** A list that is read a page at a time. */
export interface Pages<T> {
  /** What is in the search field, and the name that was last searched for. */
  search: { typed: string; type(text: string): void; name: string };
  /** Absent until the first page has come. */
  rows?: readonly T[];
  fault?: string;
  /** Absent after the last page. After a fault it tries again. */
  more?(): void;
  /** Puts a row in place of the one with an id, or else takes that away. */
  replace(id: string, row?: T): void;
}

/** Reads a list, and again from its start for each search. The old rows stay until the new have come. */
export function usePages<T extends Row>(
  read: (query: { name: string; before?: string }) => Promise<[rows: T[], next?: string]>,
): Pages<T> {
  const [typed, type] = useState("");
  const name = useSettled(typed.trim());
  const [state, setState] = useState<{ rows?: readonly T[]; next?: string; fault?: string }>({});
  const latest = useRef(0);
  const load = (before?: string): void => {
    const request = ++latest.current;
    read({ name, before }).then(
      ([page, next]) =>
        request === latest.current &&
        setState(({ rows = [] }) => ({ rows: before ? [...rows, ...page] : page, next })),
      (error) =>
        request === latest.current &&
        setState(({ rows }) => ({ rows: before ? rows : [], next: before, fault: reason(error) })),
    );
  };
  useEffect(() => {
    setState(({ rows }) => ({ rows }));
    load();
  }, [name]);
  return {
    search: { typed, type, name },
    rows: state.rows,
    fault: state.fault,
    more: state.next || state.fault ? () => load(state.next) : undefined,
    replace: (id, row) =>
      setState((now) => ({
        ...now,
        rows: now.rows?.flatMap((each) => (each.id === id ? (row ?? []) : each)),
      })),
  };
}

interface ListProps<T> {
  label: string;
  /** What is said of a list without rows. */
  empty: string;
  pages: Pages<T>;
  children(row: T): ComponentChildren;
}

/** Draws a list under its search field. */
export function List<T extends Row>(list: ListProps<T>) {
  const { typed, type } = list.pages.search;
  return (
    <>
      <label class="field">
        {t("owner.search")}
        <input
          class="input"
          type="search"
          dir="auto"
          maxLength={100}
          autocomplete="off"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <Rows {...list} />
    </>
  );
}

/** Keeps the focus in a list when the row or the button that had it goes. */
function Rows<T extends Row>({ label, empty, pages: { rows, fault, more }, children }: ListProps<T>) {
  const element = useRef<HTMLDivElement>(null);
  const shown = useRef(0);
  useLayoutEffect(() => {
    const was = shown.current;
    shown.current = rows?.length ?? 0;
    if (was === 0 || document.activeElement !== document.body) return;
    const added = element.current?.querySelectorAll("li")[was]?.querySelector("button");
    (added ?? element.current)?.focus({ preventScroll: true });
  }, [rows?.length]);
  if (!rows) return <Loading />;
  return (
    <div class="stack owner-rows" ref={element} tabIndex={-1}>
      {rows.length > 0 && (
        <ul class="owner-list" aria-label={label}>
          {rows.map((row) => (
            <li key={row.id}>{children(row)}</li>
          ))}
        </ul>
      )}
      <p role="status" class={fault ? "fault" : rows.length > 0 || more ? "visually-hidden" : "help"}>
        {fault ?? (rows.length > 0 || more ? t("owner.shown", { count: rows.length }) : empty)}
      </p>
      {more && (
        <button type="button" class="button" onClick={more}>
          {fault ? t("shell.retry") : t("owner.more")}
        </button>
      )}
    </div>
  );
}
