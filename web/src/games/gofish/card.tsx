import butterfly from "picture:fluent-emoji-flat/butterfly";
import crab from "picture:fluent-emoji-flat/crab";
import crocodile from "picture:fluent-emoji-flat/crocodile";
import dolphin from "picture:fluent-emoji-flat/dolphin";
import duck from "picture:fluent-emoji-flat/duck";
import flamingo from "picture:fluent-emoji-flat/flamingo";
import jellyfish from "picture:fluent-emoji-flat/jellyfish";
import parrot from "picture:fluent-emoji-flat/parrot";
import boat from "picture:fluent-emoji-flat/sailboat";
import snail from "picture:fluent-emoji-flat/snail";
import star from "picture:fluent-emoji-flat/star";
import strawberry from "picture:fluent-emoji-flat/strawberry";
import flower from "picture:fluent-emoji-flat/sunflower";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Options } from "../../board/contract";
import { back } from "./backs";
import { rankOf, ranks, suitOf } from "./notation";
import { letter } from "./words";
import "./card.css";

/** The table's options, which decide what every card looks like and is called. */
export const TableOptions = createContext<Options>({});

/** For each rank in order, its picture and the hue behind it. */
const pictures: [string, number][] = [
  [duck, 85],
  [crab, 20],
  [dolphin, 200],
  [parrot, 130],
  [snail, 40],
  [star, 255],
  [strawberry, 175],
  [boat, 215],
  [jellyfish, 290],
  [butterfly, 55],
  [flamingo, 335],
  [crocodile, 105],
  [flower, 190],
];

/** Outlines 20 units across, centred on the origin. */
const suits: Record<string, string> = {
  C: "M0-10a4.7 4.7 0 0 1 3.9 7.3A4.7 4.7 0 1 1 1.2 4.2Q1.5 8 4 10H-4Q-1.5 8-1.2 4.2A4.7 4.7 0 1 1-3.9-2.7 4.7 4.7 0 0 1 0-10Z",
  D: "M0-10.5Q3.5-4.5 8.5 0 3.5 4.5 0 10.5-3.5 4.5-8.5 0-3.5-4.5 0-10.5Z",
  H: "M0 9.5C-4 5-10 1.5-10-4a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2C10 1.5 4 5 0 9.5Z",
  S: "M0-10.5C3.5-6 9.5-3 9.5 2A4.4 4.4 0 0 1 1.2 4Q1.5 8 4 10H-4Q-1.5 8-1.2 4A4.4 4.4 0 0 1-9.5 2C-9.5-3-3.5-6 0-10.5Z",
};

const crown = "M34 36 31 17l11 8 8-13 8 13 11-8-3 19Z";

function usePicture(rank: string): [string, number] | undefined {
  return useContext(TableOptions).pictures ? pictures[ranks.indexOf(rank)] : undefined;
}

/** Draws a card as wide as `--card`: its face, or its back if it is not given. */
export function Card({ card }: { card?: string | undefined }) {
  const rank = rankOf(card ?? "");
  const picture = usePicture(rank);
  if (!card) return <img class="gf-card gf-back" src={back} alt="" draggable={false} />;
  if (picture) {
    return (
      <svg class="gf-card" style={{ "--hue": picture[1] }} viewBox="0 0 100 140" aria-hidden="true">
        <rect x="6" y="6" width="88" height="128" rx="8" />
        <image href={picture[0]} x="11" y="31" width="78" height="78" />
      </svg>
    );
  }
  const suit = suitOf(card);
  return (
    <svg class="gf-card" data-suit={suit} viewBox="0 0 100 140" aria-hidden="true">
      <path d={suits[suit]} transform="translate(14 17) scale(.8)" />
      <path d={suits[suit]} transform="translate(50 109) scale(1.9)" />
      {"JQK".includes(rank) && <path class="gf-crown" d={crown} transform="translate(10 3) scale(.8)" />}
      <text x="50" y="81">
        {letter(rank)}
      </text>
    </svg>
  );
}

/** Draws a rank on a tile as wide as `--tile`, which stays legible where a card would not. */
export function Tile({ rank }: { rank: string }) {
  const picture = usePicture(rank);
  return (
    <svg class="gf-tile" viewBox="0 0 100 124" aria-hidden="true">
      {picture ? (
        <image href={picture[0]} x="4" y="16" width="92" height="92" />
      ) : (
        <text x="50" y="90">
          {letter(rank)}
        </text>
      )}
    </svg>
  );
}
