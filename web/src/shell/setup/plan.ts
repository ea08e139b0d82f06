// A table as it is being planned, before the room hears of it.
import type { AnyGame, Options } from "../../board/contract";
import type { Arrangement, GameInfo } from "../../link/types";

export interface Plan {
  /**
   * Spelt as in the API, except that every "bot" plays at `level`, and that "guest:N" is the guest on this
   * screen who has seat N now.
   */
  seats: readonly string[];
  level: string;
  /** Only what was chosen. The rest are left to the game, whose defaults may depend on the seats. */
  options: Options;
  /** Set while the custom preset is chosen, even if the options happen to be another's. */
  customised?: boolean;
  /** The custom preset's options as they were left for another preset. */
  custom?: Options;
  /** The time for each move, unless it is zero. A round played alone has none. */
  moveSeconds?: number;
}

/** A game's client, with what it declares in Go. */
export interface LoadedGame {
  game: AnyGame;
  info: GameInfo;
}

/** What each part of the form is given. */
export interface PlanProps extends LoadedGame {
  plan: Plan;
  change(change: Partial<Plan>): void;
}

/** Bends a plan made for another game, or an older version of this one, to what the game allows. */
export function fitPlan(plan: Plan, info: GameInfo): Plan {
  const seats = [...plan.seats];
  while (seats.length > info.seats.max) {
    const spare = seats.findLastIndex((seat) => seat === "bot" || seat === "open");
    // With none to spare, the last to sit down goes, unless that is the player who plans.
    seats.splice(spare < 0 ? seats.findLastIndex((_, i) => i !== seats.indexOf("me")) : spare, 1);
  }
  while (seats.length < info.seats.min) seats.push("bot");
  const declared = Object.entries(plan.options).filter(([name]) =>
    info.options.some((option) => option.name === name),
  );
  const level = info.bots.includes(plan.level) ? plan.level : "medium";
  return { ...plan, seats, level, options: Object.fromEntries(declared) };
}

/** Returns every option's value, chosen or not. */
export function withDefaults(options: Options, info: GameInfo): Options {
  return {
    ...Object.fromEntries(info.options.map((option) => [option.name, option.default as Options[string]])),
    ...options,
  };
}

/** Returns what the room is asked for. */
export function arrangementOf(plan: Plan, { game, info }: LoadedGame): Arrangement & { options: Options } {
  const values = withDefaults(plan.options, info);
  const applying = Object.entries(plan.options).filter(
    ([name]) => game.options?.[name]?.when?.(values, plan.seats.length) ?? true,
  );
  // To the room "me" is this screen's next seat, so the guests who stay are named before any new one.
  const guests = plan.seats.filter((seat) => seat.startsWith("guest:"));
  const seats = plan.seats.map((seat, i) => {
    if (seat === "bot") return `bot:${plan.level}`;
    const guest = seat.startsWith("guest:") || (seat === "me" && i > plan.seats.indexOf("me"));
    return guest ? (guests.shift()?.replace("guest", "seat") ?? "me") : seat;
  });
  const clock = plan.moveSeconds && seats.length > 1 ? { moveSeconds: plan.moveSeconds } : undefined;
  return { game: info.id, seats, options: Object.fromEntries(applying), ...(clock && { clock }) };
}
