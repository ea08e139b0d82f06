import clap from "picture:fluent-emoji-flat/clapping-hands";
import wow from "picture:fluent-emoji-flat/face-with-open-mouth";
import laugh from "picture:fluent-emoji-flat/face-with-tears-of-joy";
import heart from "picture:fluent-emoji-flat/red-heart";
import think from "picture:fluent-emoji-flat/thinking-face";
import thumbsUp from "picture:fluent-emoji-flat/thumbs-up";
import { signal } from "@preact/signals";
import { Avatar, announce, sound } from "../../board/kit";
import { Dialog } from "../../board/pages/dialog";
import { complain } from "../../board/pages/toast";
import { t } from "../../language";
import { api } from "../../link/api";
import type { Appearance, Reaction, Table } from "../../link/types";
import { seatColour } from "../parts/plates";
import "./reactions.css";

const pictures = { "thumbs-up": thumbsUp, laugh, wow, think, clap, heart };

type Name = keyof typeof pictures;

const labels: Record<Name, string> = {
  "thumbs-up": t("table.reactNice"),
  laugh: t("table.reactLaugh"),
  wow: t("table.reactWow"),
  think: t("table.reactThink"),
  clap: t("table.reactClap"),
  heart: t("table.reactHeart"),
};
const names = Object.keys(pictures) as Name[];
const shownMs = 3000;

const floating = signal<readonly { id: number; seat: number; face: Appearance; name: Name }[]>([]);
let sent = 0;

/** Floats a reaction over the board for a moment, in place of that seat's last. */
export function showReaction({ seat, name: asked }: Reaction, table: Table): void {
  const name = names.find((known) => known === asked);
  const face = table.seats[seat];
  if (!name || !face) return;
  const id = ++sent;
  floating.value = [...floating.value.filter((other) => other.seat !== seat), { id, seat, face, name }];
  setTimeout(() => {
    floating.value = floating.value.filter((other) => other.id !== id);
  }, shownMs);
  announce(t("table.reacted", { name: face.name, reaction: labels[name] }));
  sound("tap");
}

/** The reactions of the moment, each beside its sender's picture. */
export function Reactions() {
  return (
    <div class="reactions">
      {floating.value.map(({ id, seat, face, name }) => (
        <span key={id} style={seatColour(seat)}>
          <Avatar seat={face} />
          <img src={pictures[name]} alt={t("table.reacted", { name: face.name, reaction: labels[name] })} />
        </span>
      ))}
    </div>
  );
}

/** The choice of reactions to send. */
export function ReactDialog({ table, close }: { table: Table; close(): void }) {
  const send = (name: Name): void => {
    api.react(table.id, name).catch(complain);
    close();
  };
  return (
    <Dialog title={t("table.react")} close={close}>
      <div class="reaction-choices">
        {names.map((name) => (
          <button key={name} type="button" class="button" onClick={() => send(name)}>
            <img src={pictures[name]} alt="" />
            {labels[name]}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
