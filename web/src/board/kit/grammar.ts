// The rules of English that every words file needs.
const numbers = new Intl.NumberFormat("en-GB");
const lists = new Intl.ListFormat("en-GB");

/** Such as "1 card" or "1,200 cards". */
export const count = (n: number, thing: string): string =>
  `${numbers.format(n)} ${thing}${n === 1 ? "" : "s"}`;

/** Such as "Ada, Bo and Cy". */
export const list = (items: readonly string[]): string => lists.format(items);
