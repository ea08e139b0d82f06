// Keeps what has been put into the editor until it is saved, so that leaving the page loses nothing.
import { remembered } from "../../../board/kit";
import type { Draft, Typed } from "./draft";

/** What was typed outlasts a reload. Both are by the editor's subject: a set's id, or "new". */
const typed = remembered<Record<string, Typed>>("setDrafts", {});

/** Photos are too large for that, and last as long as the page. */
const drafts = new Map<string, Draft>();

/** Returns a draft as it was left, or undefined if it was not changed. */
export function recallDraft(subject: string, stored: Draft): Draft | undefined {
  const words = typed.value[subject];
  return drafts.get(subject) ?? (words && { photos: stored.photos, others: stored.others, ...words });
}

export function keepDraft(subject: string, draft: Draft): void {
  const { photos: _, others: __, ...words } = draft;
  drafts.set(subject, draft);
  typed.value = { ...typed.value, [subject]: words };
}

export function forgetDraft(subject: string): void {
  const { [subject]: _, ...rest } = typed.value;
  drafts.delete(subject);
  typed.value = rest;
}

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some(({ photos }) => photos.some(({ whole }) => whole))) event.preventDefault();
});
