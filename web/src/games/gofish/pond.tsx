import lotus from "icon:fluent-emoji-flat/lotus";
import { useContext } from "preact/hooks";
import { Icon } from "../../board/kit";
import { t } from "../../language";
import { heap, type Place } from "./backs";
import { TableOptions, Tile } from "./card";
import { rankOf } from "./notation";
import { cardList } from "./words";
import "./pond.css";

/** A fish about 60 units long, centred on the origin and facing right, until it is moved. */
function Fish({ at, fill }: { at: string; fill?: string }) {
  return (
    <g transform={at} fill={fill} opacity={fill ? 0.75 : 0.4}>
      <path d="M30 0C20-17-4-17-17-3L-30-13Q-26 0-30 13L-17 3C-4 17 20 17 30 0Z" />
      <circle cx="19" cy="-2.5" r="2" fill="#fff" />
    </g>
  );
}

function Reeds() {
  return (
    <svg viewBox="0 0 60 120" aria-hidden="true">
      <path d="M8 120Q10 70 0 38 18 66 17 120ZM26 120Q34 70 58 52 40 80 36 120ZM16 120Q16 80 30 44 24 84 26 120Z" />
      <path class="gf-stems" d="M20 120Q19 60 15 6M30 120Q33 70 42 22" />
      <path class="gf-heads" d="M16 16l1.6 22M40.4 31l-3 18" />
    </svg>
  );
}

function LilyPad({ flowering }: { flowering?: boolean }) {
  return (
    <svg class="gf-lily" viewBox="0 0 60 44" aria-hidden="true">
      <ellipse cx="30" cy="29" rx="29" ry="14" />
      <path d="M30 26 52 17.5A28 14 0 1 0 57.5 24Z" />
      {flowering && <Icon of={lotus} x="12" y="0" width="30" height="30" />}
    </svg>
  );
}

/** The water, from its bed to what floats on it. */
export function Water() {
  return (
    <div class="gf-water" aria-hidden="true">
      {/* Each shoal is in a span: Chromium would redraw a mirrored svg in every frame. */}
      <span class="gf-shoal">
        <svg viewBox="0 0 200 80" aria-hidden="true">
          <Fish at="translate(168 20)" />
          <Fish at="translate(84 60) scale(.6)" fill="#ffd66b" />
          <Fish at="translate(22 36) scale(.45)" fill="#ffd66b" />
        </svg>
      </span>
      <span class="gf-shoal">
        <svg viewBox="0 0 200 80" aria-hidden="true">
          <Fish at="translate(174 18) scale(.8)" fill="#ff9d4d" />
          <Fish at="translate(44 58) scale(1.3)" />
        </svg>
      </span>
      <svg class="gf-glints" viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <path d="M40 50q7 5 14 0 7 5 14 0M300 34q7 5 14 0 7 5 14 0M130 150q7 5 14 0 7 5 14 0M330 128q7 5 14 0 7 5 14 0M150 40q7 5 14 0M246 166q7 5 14 0M64 118q7 5 14 0M262 84q7 5 14 0" />
      </svg>
      <LilyPad flowering />
      <LilyPad />
      <LilyPad />
      <LilyPad flowering />
    </div>
  );
}

/** The far bank, where the other seats sit. */
export function Bank() {
  return (
    <div class="gf-bank" aria-hidden="true">
      <svg class="gf-land" viewBox="0 0 400 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 34Q50 12 110 28T230 24 400 20V70H0Z" />
        <path d="M0 44Q70 56 150 42T300 44 400 36V80H0Z" />
        <path d="M0 70H400V100Q340 88 270 91T130 90 0 100Z" />
        <path d="M0 62Q90 52 200 60T400 56V94Q340 83 270 86T130 85 0 94Z" />
      </svg>
      <span class="gf-reeds">
        <Reeds />
        <Reeds />
      </span>
    </div>
  );
}

/** Where each floating card lies. The first is on top, and is the last to go. */
const places: Place[] = [
  [0, 0, -6],
  [0.55, 0.08, 17],
  [-0.58, 0.06, -24],
  [1.05, -0.1, 48],
  [-1.1, -0.08, -58],
  [0.3, -0.26, 70],
  [-0.35, 0.3, 62],
  [1.5, 0.2, -20],
  [-1.55, 0.22, 28],
];

const rafts = places.map((_, last) => heap(places.slice(0, last + 1).reverse()));

/** The stock: afloat face down, or laid out in order when the whole deal is on show. */
export function Stock({ count, deck }: { count: number; deck: readonly string[] }) {
  const options = useContext(TableOptions);
  // One card for each that is left towards the end, and a sample before.
  const afloat = Math.min(count, 4 + Math.floor(count / 6), rafts.length);
  if (deck.length > 0) {
    return (
      <div class="gf-deck" role="img" aria-label={t("gofish.pondCards", { cards: cardList(deck, options) })}>
        <p>{t("gofish.pondInOrder")}</p>
        {deck.map((card, i) => (
          <span key={card} data-place={i === 0 ? "stock" : undefined}>
            <Tile rank={rankOf(card)} />
          </span>
        ))}
      </div>
    );
  }
  return (
    <div class="gf-stock" role="img" aria-label={t("gofish.pond", { count })} data-place="stock">
      {count > 0 && (
        <>
          <i key={count} class="gf-ripple" />
          <div class="gf-raft">
            {rafts[afloat - 1]}
            <b>{count}</b>
          </div>
        </>
      )}
    </div>
  );
}
