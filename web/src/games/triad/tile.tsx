import dragon from "picture:fluent-emoji-flat/dragon-face";
import owl from "picture:fluent-emoji-flat/owl";
import type { Tile } from "../../board/contract";

/** Where the top, right, bottom and left ranks stand in a card's diamond. */
const diamond = [
  [0, -41],
  [39, 7],
  [0, 56],
  [-39, 7],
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
      <circle r="30" fill="#fff" opacity=".85" />
      <image href={picture} x="-23" y="-23" width="46" height="46" />
      {diamond.map(([x, y], side) => (
        <text key={side} x={x} y={y} font-size="21" font-weight="600" text-anchor="middle" fill="#fff">
          {ranks[side]}
        </text>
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
        <Card at="translate(100 120) rotate(-8) scale(1.15)" colour="#1f6fc2" picture={dragon} ranks="7A35" />
      </g>
    </>
  );
}

export const triad: Tile = {
  name: "Triad",
  tagline: "Capture and collect",
  Art,
  seats: ["me", "bot:medium"],
  load: () => import("."),
};
