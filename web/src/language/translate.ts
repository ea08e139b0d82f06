// The client's own sentences.
import type { VNode } from "preact";
import type { Arguments } from "./compiled";
import { pseudo } from "./current";
import { isolate } from "./format";
import { loaded } from "./load";
import type { Person } from "./types";

type Text = string | number | Person;

export type MessageId = keyof Arguments<Text>;

/** The ids of the messages that take no arguments. */
export type PlainId = { [Id in MessageId]: Arguments<Text>[Id] extends [] ? Id : never }[MessageId];

/** Text on its way through a compiled message, where `select` goes by its string form. */
class Argument {
  constructor(
    readonly text: string,
    readonly choice: string,
  ) {}

  toString(): string {
    return this.choice;
  }
}

function wrap(value: unknown): unknown {
  if (typeof value === "string") return new Argument(value, value);
  if (!value || typeof value !== "object" || !("you" in value)) return value;
  const { name, you } = value as Person;
  return new Argument(name, you ? "you" : "other");
}

/** Replaces each letter with one that is not ASCII. */
function accent(words: string): string {
  const accented = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž";
  return words.replace(/[a-z]/gi, (letter) => accented.charAt(Number.parseInt(letter, 36) - 10));
}

/** Returns a message's words and arguments in order, or undefined if it is not loaded. */
export function pieces(id: string, args: object = {}): unknown[] | undefined {
  const wrapped = Object.fromEntries(Object.entries(args).map(([name, value]) => [name, wrap(value)]));
  return loaded
    .get(id)?.(wrapped)
    .flat(9)
    .map((piece) => {
      if (piece instanceof Argument) return isolate(piece.text);
      return pseudo && typeof piece === "string" ? accent(piece) : piece;
    });
}

function required(id: string, args?: object): unknown[] {
  const found = pieces(id, args);
  if (!found) throw new Error(`the message ${id} is not loaded`);
  return found;
}

/** Returns a sentence in the page's language. */
export function t<Id extends MessageId>(id: Id, ...[args]: Arguments<Text>[Id]): string {
  return required(id, args).join("");
}

/** Returns a sentence that has elements among its arguments, such as a link, as children for another. */
export function rich<Id extends MessageId>(
  id: Id,
  ...[args]: Arguments<Text | VNode>[Id]
): (string | VNode)[] {
  return required(id, args) as (string | VNode)[];
}

/**
 * Returns one of a family of messages whose id is known only at run time, or undefined if there is none. Write
 * the family's name, which has at least two dots, into the call, so that the build and the check find it.
 */
export function lookup(id: string, args?: Readonly<Record<string, Text>>): string | undefined {
  return pieces(id, args)?.join("");
}
