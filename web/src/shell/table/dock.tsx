import type { ComponentChildren } from "preact";
import { Avatar } from "../../board/kit";
import { Glyph } from "../../board/kit/glyph";
import { list, t } from "../../language";
import { api } from "../../link/api";
import { lengthStyle } from "../parts/fit";
import { seatColour } from "../parts/plates";
import { Actions } from "./actions";
import { MoveClock } from "./move-clock";
import { useOffer } from "./offer";
import type { Scene } from "./scene";
import { hasAsked, openSeats, others } from "./seating";
import type { Session, TableState } from "./session";
import type { Sheet } from "./sheets";
import "../parts/dock.css";

export interface DockProps {
  session: Session;
  state: TableState;
  /** Null while the table waits. */
  scene: Scene | null;
  open(sheet: Sheet): void;
}

/** What is happening, and what the player can do about it. Its height never changes during a round. */
export function Dock(props: DockProps) {
  const { table } = props.state;
  return (
    <div class="dock">
      {props.scene && table.moveClock && !table.clock && table.status === "playing" ? (
        <div class="clocked">
          <Status {...props} />
          <MoveClock table={table} />
        </div>
      ) : (
        <Status {...props} />
      )}
      {props.scene && <Actions {...props} scene={props.scene} />}
    </div>
  );
}

const namesOf = (seats: readonly { name: string }[]): string => list(seats.map(({ name }) => name));

function Status({ session, state: { table, round, clock }, scene, open }: DockProps) {
  const offered = useOffer(table);
  if (scene?.board.unsent) {
    const detail = clock ? t("table.offline") : t("table.unsentDetail");
    return <Lines tone="offline" headline={t("table.unsent")} detail={detail} />;
  }
  if (session.isCutOff()) {
    const detail = clock && !table.tournament ? t("table.clockWaits") : t("table.offlineDetail");
    return <Lines tone="offline" headline={t("table.offline")} detail={detail} />;
  }
  if (!scene || !round) {
    const missing = openSeats(table);
    const unready = table.seats.filter(({ kind, ready }) => kind === "player" && !ready);
    if (missing === 0) return <Lines headline={t("table.waitingFor", { names: namesOf(unready) })} />;
    return <Lines headline={t("table.seatsToFill", { count: missing })} detail={t("table.startsWhenFull")} />;
  }
  if (scene.hint) {
    return (
      <div class="status" data-tone="hint">
        <Glyph name="hint" />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <p tabIndex={0} style={lengthStyle(scene.hint)}>
          {scene.hint}
        </p>
      </div>
    );
  }

  const { seat } = scene;
  const { result, seats } = scene.board;
  const face = seats[seat ?? -1];
  const ready = scene.phase === "over" ? others(table).filter(({ ready }) => ready) : [];
  const offer = scene.phase === "over" && !table.tournament ? offered : null;
  let detail = scene.detail ?? offer?.detail ?? round.log.value.at(-1)?.text;
  if (table.you.some((seat) => table.seats[seat]?.waiting)) detail = t("table.fromNextRound");
  if (ready.length > 0) detail = t("table.wantsMore", { names: namesOf(ready), count: ready.length });
  const asked = scene.phase === "over" && hasAsked(table);
  if (asked && openSeats(table) > 0) detail = t("table.seatsToFill", { count: openSeats(table) });
  const awaited = asked ? others(table).filter(({ ready, lent }) => !ready && (!lent || table.forKeeps)) : [];
  if (awaited.length > 0) detail = t("table.waitingFor", { names: namesOf(awaited) });
  return (
    <Lines
      tone={result?.outcome ?? (face?.mine ? "mine" : "theirs")}
      headline={scene.headline}
      detail={detail}
      seat={seat}
      picture={face && <Avatar seat={face} />}
    >
      {offer && (
        <button
          type="button"
          class="button level-offer"
          aria-label={offer.label}
          title={offer.label}
          onClick={() => session.request(({ id }) => api.arrange(id, offer.arrangement))}
        >
          {offer.short}
        </button>
      )}
      <button
        type="button"
        class="button quiet log-opener"
        aria-label={t("table.moves")}
        title={t("table.moves")}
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
        <h2 class="clip" style={lengthStyle(headline)}>
          {headline}
        </h2>
        {detail && <p class="clip-2">{detail}</p>}
      </div>
      {children}
    </div>
  );
}
