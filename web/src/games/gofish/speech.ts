// What is said aloud for those who cannot read. The shell adds handovers, turns and the result.
import type { Options, Seat } from "../../board/contract";
import { speak } from "../../board/kit";
import { t } from "../../language";
import type { Event } from "./types";
import { amount, many } from "./words";

/** Says an event. Each ask cuts short what is left of the last, so that the voice never falls behind. */
export function speakEvent(event: Event, seats: readonly Seat[], options: Options): void {
  const { type, rank = "", count } = event;
  const name = (seat: number): string => seats[seat]?.name ?? "";
  if (type === "ask")
    speak(t("gofish.say.ask", { who: name(event.other), rank: many(rank, options) }), { now: true });
  if (type === "give") speak(t("gofish.say.given"));
  if (type === "fish") speak(count > 0 ? t("gofish.say.goFish") : t("gofish.say.none"));
  if (type === "catch") speak(t("gofish.say.caught"));
  if (type === "book")
    speak(t("gofish.say.bookedBy", { who: name(event.seat), cards: amount(count, rank, options) }));
}
