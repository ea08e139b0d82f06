import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { GlyphName } from "../../board/kit/glyph";
import { pace } from "../../board/kit/preferences";
import { t } from "../../language";
import { api } from "../../link/api";
import { type Action, ActionButton } from "../parts/action";
import { focusBoard } from "../parts/stage";
import { secondTapMs } from "../second-tap";
import type { DockProps } from "./dock";
import { hasPlayToLose } from "./progress";
import type { Scene } from "./scene";
import { awaitedAbsentees, hasAsked, hasCompany, openSeats, seatsInPlay } from "./seating";

type ActionsProps = DockProps & { scene: Scene };

/** Lists what the player can do now, besides moving. */
function actionsOf(props: ActionsProps): Action[] {
  const { state, scene, open } = props;
  const { table } = state;
  const over = scene.phase === "over";
  const seated = table.you.length > 0;
  const company = hasCompany(table);
  const react: Action[] =
    seated && company
      ? [{ glyph: "smile", label: t("table.react"), brief: true, run: () => open("react") }]
      : [];
  const review: Action[] =
    over && !table.abandoned
      ? [{ glyph: "review", label: t("table.review"), run: `t/${table.id}/review/${table.round}` }]
      : [];

  if (table.tournament && seated) {
    const standings: Action = {
      glyph: "trophy",
      label: t("table.standings"),
      primary: true,
      run: `c/${table.tournament.club}`,
    };
    const resign: Action = {
      glyph: "flag",
      label: t("table.resign"),
      brief: true,
      run: () => open("resign"),
    };
    const help: Action = { glyph: "help", label: t("shell.howToPlay"), run: () => open("help") };
    return table.status === "over" ? [standings, ...review, ...react] : [help, resign, ...react];
  }
  const urgent = urgentAction(props);
  if (urgent) return [urgent, ...review, ...react];
  if (over && (seated || table.host)) {
    const change: Action = {
      glyph: "sliders",
      label: t("table.changeLevel"),
      brief: true,
      run: `t/${table.id}/change`,
    };
    return [
      askForMore(props, t("table.playAgain")),
      ...review,
      ...(table.host && !company ? [change] : react),
    ];
  }
  if (!seated)
    return [{ glyph: "friends", label: t("table.watching"), run: () => open("players") }, ...review];
  // Whoever has resigned, or came too late, waits for the round to end.
  if (table.status === "playing" && seatsInPlay(table).length === 0)
    return [askForMore(props, table.canChange ? t("table.playAgain") : t("table.playNext")), ...react];
  return [...playingActions(props), ...react];
}

function askForMore({ session, state: { table } }: ActionsProps, label: string): Action {
  return hasAsked(table)
    ? { glyph: "check", label: t("table.asked"), primary: true, run: null }
    : { glyph: "restart", label, primary: true, run: () => session.request(api.rematch) };
}

/** Lists what a player in a round can do. What ends it is small, and asks first if there is play to lose. */
function playingActions({ session, state: { table, game }, scene, open }: ActionsProps): Action[] {
  const company = hasCompany(table);
  // Between people, hints and takebacks first need everyone's leave, which the list of players asks for.
  const agreed = !company || table.seats.every(({ kind, agrees }) => kind !== "player" || agrees);
  const help = (glyph: GlyphName, label: string, possible: boolean | undefined, run: () => void): Action =>
    agreed ? { glyph, label, run: possible ? run : null } : { glyph, label, run: () => open("players") };

  const canHint = table.canHint && scene.board.legal.length > 0 && game.begun?.(table.view) !== false;
  const hint = (): void => {
    const assisted = table.practice || table.events.some(({ type }) => type === "hint");
    if (!assisted && game.hintCost?.(table.options, table.seats.length)) open("hint");
    else session.requestHint();
  };
  const restart = (): void => {
    if (hasPlayToLose(table, game) || scene.board.pending.length > 0) open("restart");
    else if (table.status === "playing") session.request(api.rematch);
  };
  const undo = help("undo", t("table.undo"), table.canTakeBack, () => session.request(api.takeBack));
  return [
    help("hint", t("table.hint"), canHint, hint),
    ...(table.noTakebacks ? [] : [undo]),
    company
      ? { glyph: "flag", label: t("table.resign"), brief: true, run: () => open("resign") }
      : { glyph: "restart", label: t("table.restart"), brief: true, run: restart },
  ];
}

/** Returns the one thing that must happen before play goes on, if this player can see to it. */
function urgentAction({ session, state: { table }, scene, open }: ActionsProps): Action | null {
  const action = (label: string, run: () => void): Action => ({
    glyph: "friends",
    label,
    primary: true,
    run,
  });
  const lent = table.you.find((seat) => table.seats[seat]?.lent);
  if (lent !== undefined)
    return action(t("table.reclaim"), () => session.request(({ id }) => api.reclaim(id, lent)));
  if (openSeats(table) > 0 && table.you.length === 0)
    return action(t("table.join"), () => session.request(({ id }) => api.join(id, false)));
  const toMove = table.seats[table.turn];
  const stranded = scene.phase === "over" && hasAsked(table) && openSeats(table) > 0;
  if (stranded || (toMove?.kind === "open" && !toMove.resigned))
    return action(t("table.invite"), () => open("invite"));
  // Someone who has not been here lately is taking their time, and the menu is the place to give up on them.
  const droppedOut = awaitedAbsentees(table).some((seat) => session.dropouts.seats.value.includes(seat));
  if (droppedOut && scene.phase !== "busy")
    return { ...action(t("table.playOn"), () => open("players")), primary: false };
  return null;
}

/** The row of buttons under the status. */
export function Actions(props: ActionsProps) {
  const row = useRef<HTMLDivElement>(null);
  const actions = actionsOf(props);
  const { round } = props.state.table;

  // The focus goes to the board for a new round, and whenever the button that had it goes away.
  const held = row.current?.contains(document.activeElement) ?? false;
  const first = useRef(round);
  useEffect(() => {
    if (held && (round !== first.current || document.activeElement === document.body)) focusBoard();
    first.current = round;
  });

  // A finger that is already on its way to a button must not land on the one that has taken its place.
  const labels = actions.map(({ label }) => label).join();
  const firstDrawn = useRef(true);
  useLayoutEffect(() => {
    const changed = !firstDrawn.current && pace.value > 0;
    firstDrawn.current = false;
    row.current?.toggleAttribute("data-changed", changed);
    const timer = setTimeout(() => row.current?.removeAttribute("data-changed"), secondTapMs);
    return () => clearTimeout(timer);
  }, [labels]);

  return (
    <div ref={row} class="actions">
      {actions.map((action) => (
        <ActionButton key={action.label} {...action} />
      ))}
    </div>
  );
}
