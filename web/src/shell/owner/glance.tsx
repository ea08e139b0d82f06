import { useEffect, useState } from "preact/hooks";
import { Glyph } from "../../board/kit/glyph";
import { type Fetched, Loaded } from "../../board/pages/loaded";
import { complain } from "../../board/pages/toast";
import { list, number, t } from "../../language";
import type { Schemas } from "../../link/types";
import { nameOf } from "../catalog";
import { save } from "../parts/save";
import { ask, fetchBackup } from "./ask";
import { Figures } from "./figures";
import { Idle } from "./idle";
import { dayName, size } from "./words";

type Room = Schemas["Glance"];

/** How often the room is read again, in milliseconds. */
const pollMs = 30_000;

/** Returns the room, and keeps it fresh. A later failure leaves the last one in place. */
function useRoom(): Fetched<Room> {
  const [room, setRoom] = useState<Fetched<Room>>({});
  useEffect(() => {
    const read = (): void =>
      void ask("GET /owner/room").then(
        (value) => setRoom({ value }),
        (error) => setRoom((last) => (last.value ? last : { error })),
      );
    read();
    const timer = setInterval(() => document.hidden || read(), pollMs);
    return () => clearInterval(timer);
  }, []);
  return room;
}

/** The room as a whole. */
export function Glance() {
  return (
    <Loaded from={useRoom()}>
      {(room) => (
        <>
          <section class="panel">
            <Figures
              of={[
                [t("owner.players"), number(room.players)],
                [t("owner.active"), number(room.active)],
                [t("owner.tables"), number(room.tables)],
                [t("owner.clubs"), number(room.clubs)],
                [t("owner.sets"), number(room.sets)],
                [t("owner.data"), size(room.bytes)],
              ]}
            />
          </section>
          <Playing room={room} />
          <Days days={room.days} />
          <Backup />
          <Idle keepDays={room.keepDays} />
        </>
      )}
    </Loaded>
  );
}

function Playing({ room: { playing, latest } }: { room: Room }) {
  return (
    <section class="panel stack">
      <div>
        <h2>{t("owner.playingNow")}</h2>
        <p class="help">{t("owner.playingCount", { count: playing })}</p>
      </div>
      {latest.length > 0 && (
        <ul class="owner-list">
          {latest.map(({ game, players }, i) => (
            <li key={i} class="owner-row">
              <span>
                {list(players)}
                <span class="help">{nameOf(game)}</span>
              </span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** A bar for each day, with the same figures as a list for whoever wants them exactly. */
function Days({ days }: { days: Room["days"] }) {
  const counts = days.map(({ rounds }) => rounds);
  const [most, count] = [Math.max(...counts), counts.reduce((sum, each) => sum + each, 0)];
  const played = days.filter(({ rounds }) => rounds > 0).reverse();
  return (
    <section class="panel stack">
      <div>
        <h2>{t("owner.roundsByDay")}</h2>
        <p class="help">{t("owner.roundsCount", { count, days: days.length })}</p>
      </div>
      {count > 0 && (
        <>
          <div class="owner-days help" aria-hidden="true">
            <span>{number(most)}</span>
            <svg viewBox={`0 0 ${days.length} ${most}`} preserveAspectRatio="none" aria-hidden="true">
              {days.map(({ day, rounds }, i) => (
                <rect key={day} x={i + 0.12} width={0.76} y={most - rounds} height={rounds} />
              ))}
            </svg>
            <span>{dayName(days[0]?.day ?? "")}</span>
            <span>{dayName(days.at(-1)?.day ?? "")}</span>
          </div>
          <details class="owner-exact">
            <summary>{t("owner.eachDay")}</summary>
            <Figures of={played.map(({ day, rounds }) => [dayName(day), number(rounds)])} />
          </details>
        </>
      )}
    </section>
  );
}

function Backup() {
  const [busy, setBusy] = useState(false);
  const download = async (): Promise<void> => {
    if (busy) return;
    setBusy(true);
    const name = `parlor-${new Date().toISOString().slice(0, 10)}.db`;
    await fetchBackup().then((file) => save(name, file), complain);
    setBusy(false);
  };
  return (
    <section class="panel stack">
      <div>
        <h2>{t("owner.backup")}</h2>
        <p class="help">{t("owner.backupHelp")}</p>
      </div>
      <button type="button" class="button" aria-disabled={busy} aria-live="polite" onClick={download}>
        <Glyph name="box" />
        {busy ? t("owner.backingUp") : t("owner.download")}
      </button>
    </section>
  );
}
