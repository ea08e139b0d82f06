import { useEffect, useRef } from "preact/hooks";
import type { GlyphName } from "../../board/kit/glyph";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { type Action, ActionButton } from "../parts/action";
import { focusBoard } from "../parts/stage";
import { words } from "../words";
import type { DockProps } from "./dock";
import type { Scene } from "./scene";
import { hasCompany, isAway, openSeats, others } from "./seating";
import type { Session } from "./session";

/** Lists what the player can do now, besides moving. */
function actionsOf({ session, latest: { table }, scene, open }: DockProps & { scene: Scene }): Action[] {
  const over = scene.phase === "over";
  const seated = table.you.length > 0;
  const company = hasCompany(table);
  const react: Action[] =
    seated && company
      ? [{ glyph: "smile", label: words.table.react, brief: true, run: () => open("react") }]
      : [];
  const review: Action[] =
    over && !table.abandoned
      ? [{ glyph: "review", label: words.result.review, run: `t/${table.id}/review/${table.round}` }]
      : [];

  const urgent = urgentAction(session, table, over, open);
  if (urgent) return [urgent, ...review, ...react];
  if (over && (seated || table.host)) {
    const asked = table.you.some((seat) => table.seats[seat]?.ready);
    const change: Action = {
      glyph: "sliders",
      label: words.result.change,
      brief: true,
      run: `t/${table.id}/change`,
    };
    const again = (): void => void session.ask(api.rematch);
    return [
      {
        glyph: asked ? "check" : "restart",
        label: asked ? words.result.asked : words.result.again,
        primary: true,
        run: asked ? null : again,
      },
      ...review,
      ...(table.host && !company ? [change] : react),
    ];
  }
  if (!seated)
    return [{ glyph: "friends", label: words.table.watching, run: () => open("players") }, ...review];

  // Between people, hints and takebacks first need everyone's leave, which the list of players asks for.
  const agreed = !company || table.seats.every(({ kind, agrees }) => kind !== "player" || agrees);
  const help = (glyph: GlyphName, label: string, possible: boolean | undefined, run: () => void): Action =>
    agreed ? { glyph, label, run: possible ? run : null } : { glyph, label, run: () => open("players") };
  const restart = (): void =>
    table.forKeeps && table.ply > 0 ? open("restart") : void session.ask(api.rematch);
  return [
    help("hint", words.table.hint, table.canHint && scene.board.legal.length > 0, () => session.hint()),
    ...(table.noTakebacks
      ? []
      : [help("undo", words.table.undo, table.canTakeBack, () => session.ask(api.takeBack))]),
    company
      ? {
          glyph: "flag",
          label: words.menu.resign,
          brief: true,
          run: table.you.every((seat) => table.seats[seat]?.resigned) ? null : () => open("resign"),
        }
      : { glyph: "restart", label: words.table.restart, run: restart },
    ...react,
  ];
}

/** Returns the one thing that must happen before play goes on, if this player can see to it. */
function urgentAction(session: Session, table: Table, over: boolean, open: DockProps["open"]): Action | null {
  const action = (label: string, run: () => void): Action => ({
    glyph: "friends",
    label,
    primary: true,
    run,
  });
  const lent = table.you.find((seat) => table.seats[seat]?.lent);
  if (lent !== undefined)
    return action(words.seats.reclaim, () => session.ask(({ id }) => api.reclaim(id, lent)));
  if (openSeats(table) > 0 && table.you.length === 0) {
    return action(words.invite.join, () => session.ask(({ id }) => api.join(id, false)));
  }
  const awaited = over
    ? others(table).filter(({ ready }) => !ready)
    : table.seats.slice(table.turn, table.turn + 1);
  if (!over && awaited.some(({ kind }) => kind === "open"))
    return action(words.invite.action, () => open("invite"));
  const asked = !over || table.you.some((seat) => table.seats[seat]?.ready);
  if (table.host && asked && awaited.some((seat) => isAway(seat) && !seat.lent && !seat.resigned)) {
    return { ...action(words.seats.absent, () => open("players")), primary: false };
  }
  return null;
}

/** The row of buttons under the status. */
export function Actions(props: DockProps & { scene: Scene }) {
  const row = useRef<HTMLDivElement>(null);
  const actions = actionsOf(props);
  const { round } = props.latest.table;

  // The focus goes to the board for a new round, and whenever the button that had it goes away.
  const held = row.current?.contains(document.activeElement) ?? false;
  const first = useRef(round);
  useEffect(() => {
    if (held && (round !== first.current || document.activeElement === document.body)) focusBoard();
    first.current = round;
  });

  return (
    <div ref={row} class="actions">
      {actions.map((action) => (
        <ActionButton key={action.label} {...action} />
      ))}
    </div>
  );
}
