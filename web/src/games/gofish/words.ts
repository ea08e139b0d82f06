import type { Options, Telling } from "../../board/contract";
import { list, lookup, t } from "../../language";
import { parseAsk, rankOf, ranks } from "./notation";
import type { Event, View } from "./types";

/** For each rank in order, the key of its names in the catalogue. */
const keys = {
  ranks: "ace two three four five six seven eight nine ten jack queen king".split(" "),
  pictures:
    "duck crab dolphin parrot snail star strawberry boat jellyfish butterfly flamingo crocodile flower".split(
      " ",
    ),
};

const keyOf = (rank: string, options: Options) =>
  keys[options.pictures ? "pictures" : "ranks"][ranks.indexOf(rank)];

/** Such as "seven". */
export const one = (rank: string, options: Options): string =>
  lookup(`gofish.one.${keyOf(rank, options)}`) ?? rank;

/** Such as "sevens". */
export const many = (rank: string, options: Options): string =>
  lookup(`gofish.many.${keyOf(rank, options)}`) ?? rank;

/** Such as "an ace" or "two sevens". */
export const amount = (count: number, rank: string, options: Options): string =>
  lookup(`gofish.amount.${keyOf(rank, options)}`, { count }) ?? rank;

/** What is printed on a card: a German queen has a D. */
export const letter = (rank: string): string => lookup(`gofish.letter.${rank}`) ?? rank;

export const bookSize = (options: Options): string => String(options.book ?? 4);

/** Such as "ace, seven, seven". */
export const cardList = (cards: readonly string[], options: Options): string =>
  list(
    cards.map((card) => one(rankOf(card), options)),
    "unit",
  );

/** Such as "2 books (aces, sevens)". */
export function bookList(laid: readonly string[], options: Options): string {
  const books = t("gofish.books", { book: bookSize(options), count: laid.length });
  if (laid.length === 0) return books;
  return t("gofish.booksOf", {
    books,
    ranks: list(
      laid.map((rank) => many(rank, options)),
      "unit",
    ),
  });
}

export function describe(event: Event, telling: Telling<View>): string | null {
  const { seat, other, rank = "", count } = event;
  const { options } = telling;
  const who = telling.who(seat);
  const secret = seat === telling.you ? event.cards[0] : undefined;
  const drawn = secret ? amount(1, rankOf(secret), options) : t("gofish.aCard");
  switch (event.type) {
    case "deal":
      return seat === 0 ? t("gofish.log.deal", { count }) : null;
    case "ask":
      return t("gofish.log.ask", { who, whom: telling.who(other), rank: many(rank, options) });
    case "give":
      return t("gofish.log.give", { who, cards: amount(count, rank, options) });
    case "fish":
      return count > 0 ? t("gofish.log.fish", { who }) : t("gofish.log.dry", { who });
    case "draw":
      return t("gofish.log.draw", { who, cards: drawn });
    case "catch":
      return t("gofish.log.catch", { who, cards: amount(1, rank, options) });
    case "refill":
      return t("gofish.log.refill", { who, count });
    case "alone":
      return t("gofish.log.alone", { who, cards: drawn });
    case "book":
      return t("gofish.log.book", { who, book: bookSize(options), rank: many(rank, options) });
    case "skip":
      return t("gofish.log.skip", { who });
  }
}

export function describeMove(move: string, { who, options }: Telling<View>): string {
  const { rank, seat } = parseAsk(move);
  return t("gofish.move", { rank: many(rank, options), whom: who(seat) });
}
