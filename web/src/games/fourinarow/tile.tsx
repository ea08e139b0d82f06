import type { Tile } from "../../board/contract";
import { t } from "../../language";
import { Creature } from "./creature";

const rows = ["...o..", "..oc..", "cocco.", "ococoo"].map((row) => [...row]);

function Disc({ x, y, kind }: { x: number; y: number; kind: string }) {
  if (kind === ".") return <circle cx={x} cy={y} r="18" fill="#0c3466" />;
  return (
    <svg x={x - 18} y={y - 18} width="36" height="36" aria-hidden="true">
      <Creature seat={kind === "o" ? 0 : 1} />
    </svg>
  );
}

function Art() {
  return (
    <>
      <rect width="320" height="240" fill="#58c1e0" />
      <path d="M40 0h50L30 240H0V110zM170 0h36l40 240h-90zM262 0h30l28 70v110z" fill="#fff" opacity=".16" />
      <g fill="none" stroke="#fff" stroke-width="2" opacity=".7">
        <circle cx="62" cy="40" r="7" />
        <circle cx="78" cy="24" r="4" />
        <circle cx="276" cy="36" r="5" />
      </g>
      <rect x="24" y="62" width="272" height="200" rx="22" fill="#1b63b8" />
      {rows.map((row, r) =>
        row.map((kind, c) => <Disc key={`${r}${c}`} x={55 + c * 42} y={91 + r * 42} kind={kind} />),
      )}
      <g class="lift">
        <Disc x={223} y={38} kind="c" />
      </g>
    </>
  );
}

export const fourinarow: Tile = {
  name: t("fourinarow.name"),
  tagline: t("fourinarow.tagline"),
  Art,
  seats: ["me", "bot:medium"],
  load: () => import("."),
};
