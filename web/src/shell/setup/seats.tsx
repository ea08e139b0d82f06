import { Avatar, Choice } from "../../board/kit";
import { Glyph, GlyphButton } from "../../board/kit/glyph";
import { api } from "../../link/api";
import type { Face } from "../../link/types";
import { levelOf } from "../catalog";
import { seatColour } from "../parts/plates";
import { me } from "../player";
import { words } from "../words";
import { companiesOf, companyOf, type Known, type Plan, seatsFor } from "./plan";

interface SeatsProps extends Known {
  plan: Plan;
  /** By seat, the players from other screens who could stay, at a table that is being rearranged. */
  present: readonly (Face | undefined)[];
  change(change: Partial<Plan>): void;
}

const { setup } = words;

const signs = { solo: "smile", bots: "robot", here: "friends", friends: "share" } as const;

/** Who plays: one tap for the usual kinds of table, and seat by seat for any mixture. */
export function Seats(props: SeatsProps) {
  const { game, info, plan, present, change } = props;
  const friends = present.flatMap((face, from) => (face ? `seat:${from}` : []));
  const { seats, level } = plan;
  const company = companyOf(seats);
  const added =
    seats.length === 1 || seats.at(-1)?.startsWith("seat:")
      ? api.byLink
        ? "open"
        : "me"
      : (seats.at(-1) ?? "bot");
  return (
    <section class="panel stack">
      <div class="companies">
        <Choice
          label={setup.who}
          value={company}
          choices={companiesOf(info).map((value) => ({
            value,
            label: setup.company[value],
            sign: <Glyph name={signs[value]} />,
          }))}
          change={(chosen) => change({ seats: seatsFor(chosen, seats.length, friends) })}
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
                {setup.add}
              </button>
            </li>
          )}
        </ol>
      )}
      {seats.includes("bot") && (
        <Choice
          label={setup.level}
          value={level}
          choices={info.bots.map((value) => ({ value, label: levelOf(game, value) }))}
          help={game.bots?.[level]?.help}
          change={(level) => change({ level })}
        />
      )}
    </section>
  );
}

function SeatRow({ info, plan: { seats }, present, change, index }: SeatsProps & { index: number }) {
  const seat = seats[index] ?? "";
  const own = seats.indexOf("me") === index;
  const stayers = present.flatMap((face, from) => {
    const value = `seat:${from}`;
    return face && (value === seat || !seats.includes(value)) ? [[value, face.name]] : [];
  });
  const choices = [
    ...stayers,
    ["bot", setup.bot],
    ["me", setup.guest],
    ...(api.byLink ? [["open", setup.open]] : []),
  ];
  const avatar = own
    ? me.value?.avatar
    : seat === "bot"
      ? "robot"
      : present[Number(seat.split(":")[1])]?.avatar;
  return (
    <li style={seatColour(index)}>
      {avatar ? (
        <Avatar seat={{ avatar }} />
      ) : (
        <span class="avatar">
          <Glyph name={seat === "open" ? "share" : "smile"} />
        </span>
      )}
      {own ? (
        <b class="clip">{setup.me(me.value?.name ?? "")}</b>
      ) : (
        <select
          class="input"
          aria-label={setup.seat(index + 1)}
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
          label={setup.remove(index + 1)}
          onClick={() => change({ seats: seats.toSpliced(index, 1) })}
        />
      )}
    </li>
  );
}
