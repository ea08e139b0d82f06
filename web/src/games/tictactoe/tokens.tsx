import type { PieceProps, Seat } from "../../board/contract";
import { Choice, remembered } from "../../board/kit";
import { lookup, t } from "../../language";
import "./tokens.css";

export type TokenName = "cross" | "ring" | "star" | "heart" | "moon" | "fish";

export const tokenName = (name: TokenName): string => lookup(`tictactoe.token.${name}`) ?? name;

/** Each token's pen strokes, in the order drawn, on a square of 100. */
const strokes: Record<TokenName, readonly string[]> = {
  cross: ["M25 24Q48 46 76 77", "M75 23Q52 50 24 76"],
  ring: ["M55 21C35 18 20 33 20 51S34 80 51 80 80 67 80 49C80 34 68 22 48 22"],
  star: ["M50 19 60 40 82 42 65 58 70 80 50 68 30 80 35 58 18 42 40 40Z"],
  heart: ["M50 36C44 18 19 20 19 41 19 57 37 68 50 80", "M50 36C56 18 81 20 81 41 81 57 63 68 50 80"],
  moon: ["M50 20C32 21 21 35 21 50 21 68 35 80 51 80 65 80 76 71 79 59", "M50 20C38 42 54 66 79 59"],
  fish: ["M82 32C66 78 32 82 17 50 32 18 66 22 82 68Z", "M36 47h.5"],
};

const own = remembered("tictactoe.token", "");
const other = remembered("tictactoe.otherToken", "");

const known = (name: string): TokenName | undefined =>
  Object.hasOwn(strokes, name) ? (name as TokenName) : undefined;

/** The tokens of those who have chosen none, by seat. */
const classic = ["cross", "ring"] as const;

/** Returns this device's token and the other, which always differ, for a device that plays `seat`. */
function chosen(seat: number): [TokenName, TokenName] {
  const [usual, spare] = seat === 0 ? classic : [classic[1], classic[0]];
  const first = known(own.value) ?? usual;
  const second = [known(other.value), spare].find((name) => name && name !== first);
  return [first, second ?? usual];
}

/** Returns each seat's token as this device shows it. With no seats they are those that positions are written in. */
export function tokensOf(seats?: readonly Seat[]): readonly [TokenName, TokenName] {
  if (!seats) return classic;
  const seat = seats[1]?.mine && !seats[0]?.mine ? 1 : 0;
  const [first, second] = chosen(seat);
  return seat === 0 ? [first, second] : [second, first];
}

/** Draws a token in the current colour. */
export function Token({ name, class: extra = "" }: { name: TokenName; class?: string }) {
  return (
    <svg class={`ttt-token ${extra}`} viewBox="0 0 100 100" aria-hidden="true">
      {strokes[name].map((d) => (
        <path key={d} d={d} pathLength={1} />
      ))}
    </svg>
  );
}

/** A seat's token on a scrap of paper. */
export function Piece({ seat, seats }: PieceProps) {
  return <Token name={tokensOf(seats)[seat] ?? "cross"} class="ttt-piece" />;
}

/** Returns a token as a CSS mask, so that a free cell can show it with no element of its own. */
export function tokenMask(name: TokenName): string {
  const pen = "fill='none' stroke='red' stroke-width='10' stroke-linecap='round' stroke-linejoin='round'";
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><path ${pen} d='${strokes[name].join("")}'/></svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

/** Lets a player choose the tokens that this device draws. */
export function TokenChoice() {
  const [first, second] = chosen(0);
  const choices = (Object.keys(strokes) as TokenName[]).map((name) => ({
    value: name,
    label: tokenName(name),
    picture: <Token name={name} />,
  }));
  // Choosing the token that the other side has swaps the two.
  const choose = (mine: TokenName, theirs: TokenName): void => {
    own.value = mine === theirs && mine === first ? second : mine;
    other.value = mine === theirs && theirs === second ? first : theirs;
  };
  return (
    <>
      <Choice
        label={t("tictactoe.yourToken")}
        value={first}
        choices={choices}
        change={(name) => choose(name, second)}
      />
      <Choice
        label={t("tictactoe.otherToken")}
        value={second}
        choices={choices}
        change={(name) => choose(first, name)}
      />
    </>
  );
}
