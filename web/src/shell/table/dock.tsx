import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { Avatar } from "../kit";
import { Glyph, type GlyphName } from "../parts/glyph";
import { seatColour } from "../parts/plates";
import { focusBoard } from "../parts/stage";
import { href } from "../route";
import { words } from "../words";
import type { Scene } from "./scene";
import { hasCompany, isAway, openSeats, others } from "./seating";
import type { Latest, Session } from "./session";
import type { Sheet } from "./sheets";
import "./dock.css";

interface DockProps {
  session: Session;
  latest: Latest;
  /** Null while the table waits. */
  scene: Scene | null;
  open(sheet: Sheet): void;
}

/** What is happening, and what the player can do about it. Its height never changes during a round. */
export function Dock(props: DockProps) {
  return (
    <div class="dock">
      <Status {...props} />
      {props.scene && <Actions {...props} scene={props.scene} />}
    </div>
  );
}

const namesOf = (seats: readonly { name: string }[]): string => words.list(seats.map(({ name }) => name));

function Status({ session, latest: { table, round }, scene, open }: DockProps) {
  if (session.offline.value)
    return <Lines tone="offline" headline={words.table.offline} detail={words.table.offlineDetail} />;
  if (!scene || !round) {
    const missing = openSeats(table);
    const unready = table.seats.filter(({ kind, ready }) => kind === "player" && !ready);
    if (missing === 0) return <Lines headline={words.table.waitingFor(namesOf(unready))} />;
    return <Lines headline={words.invite.openSeats(missing)} detail={words.invite.starts} />;
  }
  if (scene.hint) {
    return (
      <div class="status" data-tone="hint">
        <Glyph name="hint" />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <p tabIndex={0}>{scene.hint}</p>
      </div>
    );
  }

  const { turn, result, seats } = scene.board;
  const seat = turn ?? (result?.winners.length === 1 ? result.winners[0] : undefined);
  const face = seats[seat ?? -1];
  const ready = scene.phase === "over" ? others(table).filter(({ ready }) => ready) : [];
  const detail =
    ready.length > 0
      ? words.result.wantsMore(namesOf(ready))
      : (scene.detail ?? round.log.value.at(-1)?.text);
  return (
    <Lines
      tone={result?.outcome ?? (face?.mine ? "mine" : "theirs")}
      headline={scene.headline}
      detail={detail}
      seat={seat}
      picture={face && <Avatar seat={face} />}
    >
      <button
        type="button"
        class="button quiet log-opener"
        aria-label={words.table.log}
        title={words.table.log}
        onClick={() => open("log")}
      >
        <Glyph name="log" />
      </button>
    </Lines>
  );
}

interface LinesProps {
  tone?: string;
  headline: string;
  detail?: string;
  seat?: number;
  picture?: ComponentChildren;
  children?: ComponentChildren;
}

function Lines({ tone, headline, detail, seat, picture, children }: LinesProps) {
  return (
    <div class="status" data-tone={tone} style={seat === undefined ? undefined : seatColour(seat)}>
      {picture}
      <div>
        <h2 class="clip">{headline}</h2>
        {detail && <p class="clip">{detail}</p>}
      </div>
      {children}
    </div>
  );
}

interface Action {
  glyph: GlyphName;
  label: string;
  primary?: boolean;
  /** Shows only its glyph. */
  brief?: boolean;
  idle?: boolean;
  /** What it does, or the route that it leads to. */
  run: (() => void) | string;
}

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
        idle: asked,
        run: again,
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
    agreed ? { glyph, label, idle: !possible, run } : { glyph, label, run: () => open("players") };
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
          idle: table.you.every((seat) => table.seats[seat]?.resigned),
          run: () => open("resign"),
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

function Actions(props: DockProps & { scene: Scene }) {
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
      {actions.map(({ glyph, label, primary, brief, idle, run }) => {
        const style = `button${primary ? " primary" : ""}${brief ? " brief" : ""}`;
        const inside = (
          <>
            <Glyph name={glyph} />
            <span class={brief ? "visually-hidden" : "clip"}>{label}</span>
          </>
        );
        return typeof run === "string" ? (
          <a key={label} title={brief ? label : undefined} class={style} href={href(run)}>
            {inside}
          </a>
        ) : (
          <button
            key={label}
            type="button"
            class={style}
            title={brief ? label : undefined}
            aria-disabled={idle}
            onClick={() => idle || run()}
          >
            {inside}
          </button>
        );
      })}
    </div>
  );
}
