import fish from "icon:fluent-emoji-flat/tropical-fish";
import type { Options, Seat } from "../../board/contract";
import { Avatar, Icon } from "../../board/kit";
import { t } from "../../language";
import { Tile } from "./card";
import type { Ask, Event } from "./types";
import { bookSize, many } from "./words";
import "./talk.css";

/** What a seat says. Its pictures carry the sense for those who cannot read the text. */
export interface Remark {
  seat: number;
  text: string;
  to?: number | undefined;
  rank?: string | undefined;
  /** How many tiles of the rank to show, if not one. */
  count?: number;
  fish?: boolean;
}

export function question(seat: number, to: number, rank: string, options: Options): Remark {
  return { seat, to, rank, text: t("gofish.say.any", { rank: many(rank, options) }) };
}

function answer({ other, rank, given }: Ask, pond: boolean): Remark {
  if (given > 0) return { seat: other, rank, count: given, text: t("gofish.say.given") };
  return { seat: other, fish: pond, text: pond ? t("gofish.say.goFish") : t("gofish.say.none") };
}

/** Returns what is being said during an event, or at rest after the latest ask. */
export function remarks(
  event: Event | undefined,
  last: Ask | undefined,
  stock: number,
  options: Options,
): Remark[] {
  const asked = last && question(last.seat, last.other, last.rank, options);
  const exchange = (pond: boolean): Remark[] => (asked ? [asked, answer(last, pond)] : []);
  if (!event) return exchange(stock > 0);
  const { seat, rank } = event;
  switch (event.type) {
    case "deal":
      return [];
    case "ask":
      return [question(seat, event.other, rank ?? "", options)];
    case "give":
    case "fish":
    case "draw":
      return exchange(event.count > 0);
    case "catch":
      return [{ seat, rank, text: t("gofish.say.caught") }];
    case "book":
      return [{ seat, rank, text: t("gofish.say.booked", { book: bookSize(options) }) }];
    case "refill":
      return [{ seat, text: t("gofish.say.refill") }];
    case "alone":
      return [{ seat, text: t("gofish.say.alone") }];
    case "skip":
      return [{ seat, text: t("gofish.say.skip") }];
  }
}

interface BubbleProps {
  remark: Remark;
  seats: readonly Seat[];
  /** How far across the board the speaker sits, from 0 to 1; undefined for the seat on the jetty. */
  across: number | undefined;
}

/** A speech bubble. The shell announces the same events, so screen readers skip it. */
export function Bubble({
  remark: { text, to = -1, rank, count = 1, fish: fishy },
  seats,
  across,
}: BubbleProps) {
  const listener = seats[to];
  return (
    <p class="gf-bubble" data-far={across !== undefined} style={{ "--across": across }} aria-hidden="true">
      {listener && (
        <span class="gf-listener" style={{ "--seat": `var(--seat-${to})` }}>
          <Avatar seat={listener} />
        </span>
      )}
      {fishy && <Icon of={fish} />}
      {text}
      {rank && Array.from({ length: count }, (_, i) => <Tile key={i} rank={rank} />)}
    </p>
  );
}
