// The sentences that Go sends.
import { signal } from "@preact/signals";
import { list } from "./format";
import { loaded, loadFiles } from "./load";
import { pieces, t } from "./translate";
import type { Message, Person } from "./types";

/** Who sits where, for a message that names seats. A game's `Telling` is one. */
export interface Seating {
  who(seat: number): Person;
}

type Argument = number | string | { seat: number } | { list: Argument[]; type?: "and" | "or" } | Message;

/** Counts the arrivals of parts that `say` found missing. */
const arrivals = signal(0);
const asked = new Set<string>();

/** Returns the ids in a message, or in one of its arguments, that are not loaded. */
function absent(value: Argument): string[] {
  if (typeof value !== "object") return [];
  if ("list" in value) return value.list.flatMap(absent);
  if ("seat" in value) return [];
  const inner = (Object.values(value.args ?? {}) as Argument[]).flatMap(absent);
  return loaded.has(value.id) ? inner : [value.id, ...inner];
}

const partOf = (id: string): string => id.split(".")[0] ?? "";

/** Fetches what `say` needs for messages, for a caller that will not be drawn again. It never rejects. */
export async function prepare(...messages: readonly Message[]): Promise<void> {
  await loadFiles([...new Set(messages.flatMap(absent).map(partOf))]).catch(() => {});
}

/**
 * Returns a message from Go in the page's language. If its part has yet to come, this returns `fallback`,
 * fetches the part, and has the calling component drawn again.
 */
export function say(message: Message | undefined, seating?: Seating, fallback = ""): string {
  if (!message) return fallback;
  const parts = absent(message).map(partOf);
  if (parts.length === 0) return render(message, seating);
  arrivals.value; // reading subscribes the component
  if (parts.some((part) => !asked.has(part))) {
    for (const part of parts) asked.add(part);
    prepare(message).then(() => arrivals.value++);
  }
  return fallback;
}

function render({ id, args = {} }: Message, seating?: Seating): string {
  const resolve = (value: Argument): number | string | Person => {
    if (typeof value !== "object") return value;
    if ("seat" in value) return seating?.who(value.seat) ?? t("shell.seat", { number: value.seat + 1 });
    if (!("list" in value)) return render(value, seating);
    const items = value.list.map(resolve).map((item) => (typeof item === "number" ? String(item) : item));
    return list(items, value.type);
  };
  const resolved = Object.entries(args).map(([name, value]) => [name, resolve(value as Argument)]);
  return pieces(id, Object.fromEntries(resolved))?.join("") ?? "";
}
