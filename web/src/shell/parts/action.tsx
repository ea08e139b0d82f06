import { Glyph, type GlyphName } from "../../board/kit/glyph";
import { href } from "../../board/pages/route";

/** Something to do, in the row under a board. */
export interface Action {
  glyph: GlyphName;
  label: string;
  primary?: boolean;
  /** Shows only its glyph. */
  brief?: boolean;
  /** What it does or the route that it leads to, and null while it can do nothing. */
  run: (() => void) | string | null;
}

/** An action's button or link. An idle one keeps the focus. */
export function ActionButton({ glyph, label, primary, brief, run }: Action) {
  const shared = {
    class: `button${primary ? " primary" : ""}${brief ? " brief" : ""}`,
    title: brief ? label : undefined,
  };
  const inside = (
    <>
      <Glyph name={glyph} />
      <span class={brief ? "visually-hidden" : "clip"}>{label}</span>
    </>
  );
  return typeof run === "string" ? (
    <a {...shared} href={href(run)}>
      {inside}
    </a>
  ) : (
    <button {...shared} type="button" aria-disabled={!run} onClick={() => run?.()}>
      {inside}
    </button>
  );
}
