import type { Tile } from "../../board/contract";
import { t } from "../../language";

const step = 32;

/** Stones by their steps from the middle. */
const black = [
  [-2, 2],
  [-1, 1],
  [0, 0],
  [1, -1],
  [2, -2],
] as const;
const white = [
  [-1, 0],
  [-1, -1],
  [0, 1],
  [1, 1],
] as const;

function stones(places: readonly (readonly [number, number])[], fill: string, shine: string) {
  return places.map(([x, y]) => (
    <g key={`${x} ${y}`} transform={`translate(${x * step} ${y * step})`}>
      <circle cx="1.5" cy="3" r="15" fill="#4a2a0055" />
      <circle r="15" fill={fill} />
      <ellipse cx="-4.5" cy="-6" rx="6" ry="4" fill={shine} transform="rotate(-25)" />
    </g>
  ));
}

function Art() {
  const lines = [-2, -1, 0, 1, 2].map((i) => `M-84 ${i * step}H84M${i * step} -84V84`).join("");
  return (
    <>
      <rect width="320" height="240" fill="#6f8f55" />
      <circle cx="160" cy="110" r="150" fill="#86a566" />
      <circle cx="22" cy="196" r="38" fill="#8a4a22" />
      <circle cx="22" cy="196" r="29" fill="#24262b" />
      <circle cx="298" cy="44" r="38" fill="#8a4a22" />
      <circle cx="298" cy="44" r="29" fill="#f1ebdd" />
      <g class="lift">
        <g transform="translate(160 118) rotate(4)">
          <rect x="-94" y="-86" width="188" height="188" rx="10" fill="#a8742e" />
          <rect x="-94" y="-94" width="188" height="188" rx="10" fill="#edc57c" />
          <path d={lines} stroke="#6b4a1c" stroke-width="2" />
          <path d="m-64 64 128-128" stroke="#fff3b8" stroke-width="42" stroke-linecap="round" opacity=".85" />
          {stones(white, "#f4efe3", "#fff")}
          {stones(black, "#202227", "#ffffff38")}
        </g>
      </g>
    </>
  );
}

export const gomoku: Tile = {
  name: t("gomoku.name"),
  tagline: t("gomoku.tagline"),
  Art,
  variant({ opening, five }) {
    const rule = opening === "pro" ? t("gomoku.tile.pro") : opening === "swap2" && t("gomoku.tile.swap2");
    return [rule, five === "exactly" && t("gomoku.tile.exactly")].filter(Boolean).join(" · ") || undefined;
  },
  seats: ["me", "bot:learner"],
  load: () => import("."),
};
