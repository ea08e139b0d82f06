import type { ComponentChildren } from "preact";
import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { seatColour } from "../parts/plates";
import { words } from "../words";
import { Actions } from "./actions";
import type { Scene } from "./scene";
import { openSeats, others } from "./seating";
import type { Latest, Session } from "./session";
import type { Sheet } from "./sheets";
import "../parts/dock.css";

export interface DockProps {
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

  const { seat } = scene;
  const { result, seats } = scene.board;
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
        {detail && <p class="clip-2">{detail}</p>}
      </div>
      {children}
    </div>
  );
}
