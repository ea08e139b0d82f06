import owl from "picture:fluent-emoji-flat/owl";
import sauropod from "picture:fluent-emoji-flat/sauropod";
import type { Tile } from "../../board/contract";
import { t } from "../../language";

/** Where the top, right, bottom and left ranks stand in a card's diamond. */
const diamond = [
  [0, -51],
  [38, 0],
  [0, 51],
  [-38, 0],
];

function Card({
  at,
  colour,
  picture,
  ranks,
}: {
  at: string;
  colour: string;
  picture: string;
  ranks: string;
}) {
  return (
    <g transform={at}>
      <rect x="-52" y="-61" width="104" height="134" rx="11" fill="#0004" />
      <rect x="-50" y="-65" width="100" height="130" rx="9" fill={colour} stroke="#ffd98a" stroke-width="4" />
      <circle r="44" fill="#fff" opacity=".3" />
      <image href={picture} x="-42" y="-42" width="84" height="84" />
      {diamond.map(([x, y], side) => (
        <g key={side} transform={`translate(${x} ${y})`}>
          <circle r="12" fill="#20162b" stroke="#ffd98a" stroke-width="1.5" />
          <text y="6.5" font-size="18" font-weight="600" text-anchor="middle" fill="#fff">
            {ranks[side]}
          </text>
        </g>
      ))}
    </g>
  );
}

function Art() {
  return (
    <>
      <rect width="320" height="240" fill="#b97c45" />
      <path d="M0 48h320v48H0zM0 144h320v48H0z" fill="#c58a50" />
      <path
        d="M0 48h320M0 96h320M0 144h320M0 192h320M70 0v48M250 48v48M30 96v48M284 144v48M130 192v48"
        stroke="#8f5c30"
        stroke-width="2"
      />
      <Card at="translate(222 124) rotate(9) scale(1.1)" colour="#c93d2e" picture={owl} ranks="5364" />
      <g class="lift">
        <Card
          at="translate(100 120) rotate(-8) scale(1.15)"
          colour="#1f6fc2"
          picture={sauropod}
          ranks="7A35"
        />
      </g>
    </>
  );
}

export const triad: Tile = {
  name: t("triad.name"),
  tagline: t("triad.tagline"),
  Art,
  seats: ["me", "bot:medium"],
  page: "rivals",
  variant: ({ friendly }) => (friendly ? t("triad.tile.friendly") : undefined),
  load: () => import("."),
};
