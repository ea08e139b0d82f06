import { Avatar, Choice } from "../../board/kit";
import { Glyph, GlyphButton } from "../../board/kit/glyph";
import { t } from "../../language";
import { api } from "../../link/api";
import { seatColour } from "../parts/plates";
import { me } from "../player";
import { castOf, Ladder } from "./ladder";
import { kindOf, type Lineup, lineupOf, lineups, type People, seatPerson, seatsFor } from "./lineup";
import type { PlanProps } from "./plan";
import "./seats.css";

interface SeatsProps extends PlanProps {
  /** Who could stay, at a table that is being rearranged. */
  people: People;
  /** The sentence that names those of them who have no seat in the plan. */
  unseated?: string;
}

const chips = {
  solo: { label: t("setup.solo"), sign: <Glyph name="smile" /> },
  bots: { label: t("setup.computer"), sign: <Glyph name="robot" /> },
  here: { label: t("setup.sameScreen"), sign: <Glyph name="friends" /> },
  friends: { label: t("setup.byLink"), sign: <Glyph name="share" /> },
};

/** Who plays: one tap for the usual kinds of table, and seat by seat for any mixture. */
export function Seats(props: SeatsProps) {
  const { info, plan, people, unseated, change } = props;
  const { seats } = plan;
  const offered = (Object.keys(lineups) as Lineup[]).filter((lineup) =>
    lineup === "solo" ? info.seats.min === 1 : lineup !== "friends" || api.byLink,
  );
  const friend = api.byLink ? "open" : "me";
  const added = seats.length === 1 ? friend : kindOf(seats.at(-1) ?? "bot");
  return (
    <section class="panel stack">
      <div class="lineups" data-count={offered.length}>
        <Choice
          label={t("setup.who")}
          value={lineupOf(seats)}
          choices={offered.map((value) => ({ value, ...chips[value] }))}
          change={(chosen) => change({ seats: seatsFor(chosen, seats.length, people) })}
        />
      </div>
      {info.seats.max > 2 && seats.length > 1 && (
        <ol class="seat-list">
          {seats.map((_, index) => (
            <SeatRow key={index} {...props} index={index} />
          ))}
          {seats.length < info.seats.max && (
            <li>
              <button type="button" class="button quiet" onClick={() => change({ seats: [...seats, added] })}>
                <Glyph name="plus" />
                {t("setup.addPlayer")}
              </button>
            </li>
          )}
        </ol>
      )}
      {unseated && <WhoStays {...props} />}
      {seats.includes("bot") && <Ladder {...props} />}
    </section>
  );
}

/** Everyone at the table, to choose among when the plan leaves someone out. */
function WhoStays({ info, plan: { seats }, people, unseated, change }: SeatsProps) {
  const toggle = (person: string): void =>
    change({
      seats: seats.includes(person)
        ? seats.with(seats.indexOf(person), kindOf(person))
        : seatPerson(seats, person, info.seats.max),
    });
  return (
    <fieldset class="field who-stays">
      <legend>{t("setup.whoStays")}</legend>
      <div class="chips">
        {[...people].map(([person, face]) => (
          <label key={person} class="chip" data-checked={seats.includes(person)}>
            <input type="checkbox" checked={seats.includes(person)} onChange={() => toggle(person)} />
            <Avatar seat={{ ...face, away: !seats.includes(person) }} />
            <bdi class="clip">{face.name}</bdi>
          </label>
        ))}
      </div>
      <p class="fault" role="status">
        {unseated}
      </p>
    </fieldset>
  );
}

function SeatRow({
  game,
  info,
  plan: { seats, level },
  people,
  change,
  index,
}: SeatsProps & { index: number }) {
  const seat = seats[index] ?? "";
  const own = seats.indexOf("me") === index;
  const free = [...people].filter(([person]) => person === seat || !seats.includes(person));
  const choices = [
    ...free.map(([person, { name }]) => [person, name]),
    ["bot", t("setup.computer")],
    ["me", t("setup.someoneHere")],
    ...(api.byLink ? [["open", t("setup.friendByLink")]] : []),
  ];
  const other = seat === "bot" ? castOf({ game, info }, level) : people.get(seat);
  const face = own ? me.value : other;
  return (
    <li style={seatColour(index)}>
      {face ? (
        <Avatar seat={face} />
      ) : (
        <span class="avatar">
          <Glyph name={seat === "open" ? "share" : seat === "bot" ? "robot" : "smile"} />
        </span>
      )}
      {own ? (
        <b class="clip">{t("setup.me", { name: me.value?.name ?? "" })}</b>
      ) : (
        <select
          class="input"
          aria-label={t("shell.seat", { number: index + 1 })}
          value={seat}
          onChange={(event) => change({ seats: seats.with(index, event.currentTarget.value) })}
        >
          {choices.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
      {!own && seats.length > Math.max(info.seats.min, 2) && (
        <GlyphButton
          glyph="close"
          label={t("setup.removeSeat", { number: index + 1 })}
          onClick={() => change({ seats: seats.toSpliced(index, 1) })}
        />
      )}
    </li>
  );
}
