import { signal } from "@preact/signals";
import { api } from "../link/api";
import { refused } from "../link/link";
import type { Player, Profile } from "../link/types";
import { madeUpProfile } from "./made-up";

/** The player at this browser, once known. */
export const me = signal<Player | null>(null);

/** Whether the room has asked for its password. */
export const locked = signal(false);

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

/** Changes the player's name or avatar. */
export async function setProfile(profile: Profile): Promise<void> {
  me.value = await api.setProfile(profile);
}
