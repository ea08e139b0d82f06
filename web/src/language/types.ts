/** Someone whom a sentence may name. `{who, select, you {You win!} other {{who} wins!}}` tells the reader apart. */
export interface Person {
  /** Typed by a person, so only ever shown as text. */
  name: string;
  you: boolean;
}

/** A sentence as Go sends it. An argument is a number, a string, `{seat}`, `{list, type}` or another message. */
export interface Message {
  id: string;
  args?: Readonly<Record<string, unknown>>;
}

/** A compiled message. It returns its own words as strings and its arguments as given, in nested arrays. */
export type Compiled = (args: Record<string, unknown>) => unknown[];
