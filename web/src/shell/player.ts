import { signal } from "@preact/signals";
import { remembered } from "../board/kit/remembered";
import { route } from "../board/pages/route";
import { api } from "../link/api";
import { refused } from "../link/link";
import type { Player, Profile } from "../link/types";
import { madeUpProfile } from "./made-up";

/** The player at this browser, once known. */
export const me = signal<Player | null>(null);

/** Whether the room has asked for its password. */
export const locked = signal(false);

/** The time of the latest use of a recovery link that this device knows of. */
export const knownRecovery = remembered("recovery", "");

/** A browser that is about to become another device's player needs none made up, who would be left behind. */
export const atClaimPage = (): boolean => route.value.parts[0] === "claim";

let arrival: Promise<Player> | undefined;

/** Returns the player at this browser, whom the room makes up on a first visit. */
export function arrive(): Promise<Player> {
  arrival ??= api
    .me()
    .catch((error) => (refused(error, 401) ? api.newPlayer(madeUpProfile()) : Promise.reject(error)))
    .then(
      (player) => {
        me.value = player;
        return player;
      },
      (error) => {
        arrival = undefined;
        locked.value = refused(error, 401); // anyone may become a player, except behind a password
        throw error;
      },
    );
  return arrival;
}

/** How often the player is read again, in milliseconds. */
const followMs = 60_000;

/** Keeps the player fresh while the page is looked at, since the room's owner can rename or recover them. */
export function followPlayer(): void {
  const read = async (): Promise<void> => {
    const before = me.value;
    if (!before || document.hidden) return;
    const now = await api.me().catch(() => before);
    if (me.value === before && now.id === before.id) me.value = now;
  };
  setInterval(read, followMs);
  document.addEventListener("visibilitychange", read);
}

/** Changes the player's name or avatar. */
export async function setProfile(profile: Profile): Promise<void> {
  me.value = await api.setProfile(profile);
}
