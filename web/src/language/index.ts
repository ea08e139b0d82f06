// Sentences in the reader's language. See docs/languages.md.
export { language, locale } from "./current";
export { ago, capital, isolate, list, number, sentences, shortName } from "./format";
export { prepare, type Seating, say } from "./say";
export { lookup, type MessageId, type PlainId, rich, t } from "./translate";
export type { Message, Person } from "./types";
