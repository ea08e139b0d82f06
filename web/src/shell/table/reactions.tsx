import clap from "picture:fluent-emoji-flat/clapping-hands";
import wow from "picture:fluent-emoji-flat/face-with-open-mouth";
import laugh from "picture:fluent-emoji-flat/face-with-tears-of-joy";
import heart from "picture:fluent-emoji-flat/red-heart";
import think from "picture:fluent-emoji-flat/thinking-face";
import thumbsUp from "picture:fluent-emoji-flat/thumbs-up";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Avatar, announce, sound } from "../../board/kit";
import { t } from "../../language";
import { call } from "../../link/call";
import type { Appearance, Reaction, Table } from "../../link/types";
import { seatColour } from "../parts/plates";
import "./reactions.css";

export const pictures = { "thumbs-up": thumbsUp, laugh, wow, think, clap, heart };

export type Name = keyof typeof pictures;

export const labels: Record<Name, string> = {
  "thumbs-up": t("table.reactNice"),
  laugh: t("table.reactLaugh"),
  wow: t("table.reactWow"),
  think: t("table.reactThink"),
  clap: t("table.reactClap"),
  heart: t("table.reactHeart"),
};
export const names = Object.keys(pictures) as Name[];
const shownMs = 3000;

/** One that has waited arrives while its reader is still finding their way round the board. */
const waitedShownMs = 7000;

interface Shown {
  seat: number;
  face: Appearance;
  picture: string;
  words: string;
}

const floating = signal<readonly Shown[]>([]);

/** Returns how a reaction is shown, unless this page does not know it. */
export function reactionOf({ seat, name: sent }: Reaction, table: Table): Shown | undefined {
  const name = names.find((known) => known === sent);
  const face = table.seats[seat];
  if (!name || !face) return undefined;
  const words = t("table.reacted", { name: face.name, reaction: labels[name] });
  return { seat, face, picture: pictures[name], words };
}

/** Calls `act` now, or when a hidden tab is next looked at. */
function whenVisible(act: () => void, signal?: AbortSignal): void {
  if (document.hidden) document.addEventListener("visibilitychange", act, { once: true, signal });
  else act();
}

/** Floats a reaction over the board for a moment that somebody sees, in place of that seat's last. */
export function showReaction(reaction: Reaction, table: Table, ms = shownMs): void {
  const shown = reactionOf(reaction, table);
  if (!shown) return;
  floating.value = [...floating.value.filter(({ seat }) => seat !== shown.seat), shown];
  const remove = (): void => {
    floating.value = floating.value.filter((other) => other !== shown);
  };
  whenVisible(() => setTimeout(remove, ms));
  announce(shown.words);
  sound("tap");
}

/** Shows the reactions that were sent while this player was away, and tells the room that they have been seen. */
export function useWaitingReactions(table: Table): void {
  const { id, reactions = [] } = table;
  useEffect(() => {
    if (reactions.length === 0) return undefined;
    const left = new AbortController();
    whenVisible(() => {
      for (const reaction of reactions) showReaction(reaction, table, waitedShownMs);
      call("DELETE /tables/{id}/reactions", { id }).catch(() => {}); // they are then shown once more
    }, left.signal);
    return () => left.abort();
  }, [JSON.stringify(reactions)]);
}

/** The reactions of the moment, each beside its sender's picture. */
export function Reactions() {
  useEffect(
    () => () => {
      floating.value = []; // the next page may be another table's
    },
    [],
  );
  return (
    <div class="reactions">
      {floating.value.map((shown) => (
        <span key={shown} style={seatColour(shown.seat)}>
          <Avatar seat={shown.face} />
          <img src={shown.picture} alt={shown.words} />
        </span>
      ))}
    </div>
  );
}
