import type { Tile } from "../../board/contract";
import { t } from "../../language";

const cross = (x: number, y: number): string => `M${x - 13} ${y - 13}l26 26m0-26-26 26`;

function Art() {
  return (
    <>
      <rect width="320" height="240" fill="#e9794a" />
      <circle cx="160" cy="110" r="150" fill="#f2925a" />
      <g transform="rotate(58 286 170)">
        <rect x="226" y="163" width="110" height="14" rx="3" fill="#ffd166" />
        <path d="m228 163-20 7 20 7z" fill="#fff1d6" />
        <path d="m215 167.5-7 2.5 7 2.500z" fill="#3a2620" />
      </g>
      <rect x="68" y="30" width="184" height="184" rx="14" fill="#fbe2bd" transform="rotate(6 160 120)" />
      <g class="lift">
        <g transform="rotate(-5 160 120)" fill="none" stroke-linecap="round">
          <rect x="68" y="33" width="184" height="184" rx="14" fill="#0002" />
          <rect x="68" y="28" width="184" height="184" rx="14" fill="#fffaf0" />
          <path d="m104 176 112-112" stroke="#ffd966" stroke-width="44" />
          <path
            d="M134 46q-3 74 0 148M186 46q3 74 0 148M86 94q74-3 148 0M86 146q74 3 148 0"
            stroke="#6d5546"
            stroke-width="4.5"
          />
          <path d={cross(106, 174) + cross(160, 120) + cross(214, 66)} stroke="#1f6fc2" stroke-width="8" />
          <g stroke="#d9452f" stroke-width="8">
            <circle cx="107" cy="67" r="15" />
            <circle cx="213" cy="173" r="15" />
          </g>
        </g>
      </g>
    </>
  );
}

export const tictactoe: Tile = {
  name: t("tictactoe.name"),
  tagline: t("tictactoe.tagline"),
  Art,
  variant: ({ width = 3, height = 3 }) => (width === 3 && height === 3 ? undefined : `${width}×${height}`),
  seats: ["me", "bot:medium"],
  load: () => import("."),
};
