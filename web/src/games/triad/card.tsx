import moon from "icon:fluent-emoji-flat/crescent-moon";
import wind from "icon:fluent-emoji-flat/dashing-away";
import water from "icon:fluent-emoji-flat/droplet";
import fire from "icon:fluent-emoji-flat/fire";
import leaf from "icon:fluent-emoji-flat/four-leaf-clover";
import thunder from "icon:fluent-emoji-flat/high-voltage";
import earth from "icon:fluent-emoji-flat/rock";
import ice from "icon:fluent-emoji-flat/snowflake";
import { type Drawing, Icon, memo } from "../../board/kit";
import { pictures } from "./pictures";
import type { Card } from "./types";
import { cardLabel, labelOf, rank, signed } from "./words";
import "./card.css";

const elements = new Map<string, Drawing>(
  Object.entries({ fire, water, earth, wind, ice, thunder, leaf, moon }),
);

/** Draws an element, or the initial of one that a person made up. */
export function Element({ name }: { name: string }) {
  const drawing = elements.get(name);
  return <span class="triad-element">{drawing ? <Icon of={drawing} /> : [...name][0]?.toUpperCase()}</span>;
}

/** A frame for every two levels. Its studs count the level exactly. */
const frames = ["paper", "bronze", "silver", "gold", "prism"];

interface FaceProps {
  /** Without one, the card lies face down. A rank of 0 is left blank. */
  card?: Card;
  /** The seat whose colour and shape it wears, if any. */
  owner?: number;
  bonus?: number;
  /** Draws only the outline of its creature. */
  missing?: boolean;
}

/** Draws a card as wide as its parent. It is a picture only: the parent supplies the label. */
export const Face = memo(function Face({ card, owner, bonus, missing }: FaceProps) {
  if (!card) return <span class="triad-card down" data-owner={owner} aria-hidden="true" />;
  const level = card.level ?? 0;
  const picture = card.id && pictures[card.id - 1];
  return (
    <span
      class={missing ? "triad-card missing" : "triad-card"}
      data-owner={owner}
      data-frame={frames[Math.ceil(level / 2) - 1]}
      style={{ "--level": level }}
      aria-hidden="true"
    >
      {picture && <img src={picture} alt="" loading="lazy" draggable={false} />}
      {!missing &&
        card.ranks.map((n, side) => <b key={side} data-side={side} data-rank={n ? rank(n) : ""} />)}
      {!missing && card.element && <Element name={card.element} />}
      {!!bonus && <i class={bonus > 0 ? "triad-bonus up" : "triad-bonus"} data-bonus={signed(bonus)} />}
    </span>
  );
});

/** Some cards side by side, which shrink to fit. */
export function Row({ cards, owner }: { cards: readonly Card[]; owner?: number }) {
  return (
    <span class="triad-row" role="img" aria-label={labelOf(...cards.map((card) => cardLabel(card)))}>
      {cards.map((card, i) => (
        <Face key={i} card={card} owner={owner} />
      ))}
    </span>
  );
}
