import fox from "picture:fluent-emoji-flat/fox";
import type { Tile } from "../../board/contract";
import { t } from "../../language";
import type { View } from "./types";

const star = "m0-15 4.4 9.5 10.4 1.2-7.7 7.1 2.1 10.300L0 8l-9.2 5.1 2.1-10.3-7.7-7.1 10.4-1.200z";

function Card({ at, open }: { at: string; open?: boolean }) {
  return (
    <g transform={at}>
      <rect x="-34" y="-39" width="68" height="86" rx="10" fill="#0003" />
      <rect x="-34" y="-43" width="68" height="86" rx="10" fill={open ? "#fffaf0" : "#5b3596"} />
      {open ? (
        <image href={fox} x="-26" y="-26" width="52" height="52" />
      ) : (
        <>
          <rect x="-28" y="-37" width="56" height="74" rx="6" fill="none" stroke="#b896ee" stroke-width="2" />
          <path d={star} fill="#ffd166" />
        </>
      )}
    </g>
  );
}

function Art() {
  return (
    <>
      <rect width="320" height="240" fill="#9a6fd6" />
      <circle cx="160" cy="110" r="150" fill="#ab84e2" />
      {["160 70", "242 70", "78 170", "160 170"].map((place, i) => (
        <Card key={place} at={`translate(${place}) rotate(${i % 2 ? 3 : -2})`} />
      ))}
      <g class="lift">
        <Card at="translate(80 72) rotate(-9) scale(1.12)" open />
        <Card at="translate(240 166) rotate(8) scale(1.12)" open />
      </g>
    </>
  );
}

export const memory: Tile = {
  name: t("memory.name"),
  tagline: t("memory.tagline"),
  variant(_, view) {
    const { set, cards } = (view ?? {}) as Partial<View>;
    return set?.name ?? (cards && t("memory.tile.cards", { count: cards.length }));
  },
  Art,
  seats: ["me"],
  load: () => import("."),
};
