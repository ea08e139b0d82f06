import { number, t } from "../../language";
import { nameOf } from "../catalog";
import type { Format, Tournament } from "./types";

export const formats: Record<Format, { label: string; help: string }> = {
  arena: { label: t("club.arena"), help: t("club.arenaHelp") },
  swiss: { label: t("club.swiss"), help: t("club.swissHelp") },
  "round-robin": { label: t("club.roundRobin"), help: t("club.roundRobinHelp") },
  race: { label: t("club.race"), help: t("club.raceHelp") },
};

/** Returns a tournament's name, which is its game and its format. */
export function titleOf({ game, format }: Pick<Tournament, "game" | "format">): string {
  return `${nameOf(game)} · ${formats[format].label}`;
}

/** Returns how far a tournament has got, unless its countdown says that. */
export function stageOf({ status, paused, round = 0, rounds = 0, remainingMs, inPlay }: Tournament): string {
  if (status === "over") return t("club.final");
  if (paused) return t("club.paused");
  if (remainingMs === 0) return t("club.lastRounds");
  return round > 0 ? t("club.roundOf", { round, rounds }) : t("club.inPlay", { count: inPlay });
}

/** Says why a member has no round to play. */
export function waitOf({ waiting = "next", inPlay }: Tournament): string {
  return {
    away: t("club.waitAway"),
    paused: t("club.waitPaused"),
    opponent: t("club.waitOpponent"),
    bye: t("club.waitBye"),
    round: t("club.waitRound", { count: inPlay }),
    next: t("club.waitNext"),
    end: t("club.waitEnd"),
  }[waiting];
}

/** Returns a time in a race, to the hundredth of a second. */
export function raceTime(ms: number): string {
  return number(ms / 1000, {
    style: "unit",
    unit: "second",
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
}
