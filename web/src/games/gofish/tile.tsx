import blowfish from "picture:fluent-emoji-flat/blowfish";
import fish from "picture:fluent-emoji-flat/fish";
import tropical from "picture:fluent-emoji-flat/tropical-fish";
import type { Tile } from "../../board/contract";
import { t } from "../../language";

const hand = [
  { rank: "3", picture: blowfish, tilt: -17, ink: "#3a2620" },
  { rank: "7", picture: fish, tilt: 0, ink: "#3a2620" },
  { rank: "7", picture: tropical, tilt: 17, ink: "#c93d2e" },
];

function Lily({ at }: { at: string }) {
  return (
    <path transform={at} d="M0 0 26-9A28 28 0 1 0 26 9z" fill="#7fcf7a" stroke="#4fae66" stroke-width="3" />
  );
}

function Art() {
  return (
    <>
      <rect width="320" height="240" fill="#36b3ac" />
      <path d="M0 70q40-22 80 0t80 0 80 0 80 0v170H0z" fill="#249ca3" />
      <path d="M0 140q40 22 80 0t80 0 80 0 80 0v100H0z" fill="#178394" />
      <Lily at="translate(38 44) rotate(40)" />
      <Lily at="translate(290 196) rotate(200) scale(1.2)" />
      <Lily at="translate(22 206) rotate(-50) scale(.7)" />
      <image href={tropical} x="236" y="20" width="46" height="46" />
      <g fill="#fff" opacity=".6">
        <circle cx="226" cy="36" r="4" />
        <circle cx="217" cy="23" r="2.5" />
      </g>
      <g class="lift">
        {hand.map(({ rank, picture, tilt, ink }) => (
          <g key={tilt} transform={`rotate(${tilt} 160 310)`}>
            <rect x="112" y="66" width="92" height="132" rx="11" fill="#0003" />
            <rect x="114" y="62" width="92" height="132" rx="11" fill="#fffaf0" />
            <text x="123" y="90" font-size="27" font-weight="600" fill={ink}>
              {rank}
            </text>
            <image href={picture} x="128" y="102" width="64" height="64" />
          </g>
        ))}
      </g>
    </>
  );
}

export const gofish: Tile = {
  name: t("gofish.name"),
  tagline: t("gofish.tagline"),
  variant({ book, pictures }) {
    if (book === 2) return pictures ? t("gofish.tile.picturePairs") : t("gofish.tile.pairs");
    return pictures ? t("gofish.tile.pictures") : undefined;
  },
  Art,
  seats: ["me", "bot:medium", "bot:medium"],
  load: () => import("."),
};
