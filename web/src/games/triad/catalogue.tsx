import { useState } from "preact/hooks";
import { Choice, useRoving } from "../../board/kit";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { href } from "../../board/pages/route";
import { t } from "../../language";
import { type Builder, useBuilder } from "./builder";
import { Face } from "./card";
import { fetchCollection } from "./collection";
import { Deck } from "./deck";
import { useDrag } from "./drag";
import { copiesIn, tapCard, withCard } from "./places";
import { SavedDecks } from "./saved";
import type { Collection, Entry } from "./types";
import { cardLabel, labelOf, nameOf, rivalName } from "./words";
import "./catalogue.css";
import "./chances.css";

type Filter = "all" | "owned" | "missing";

/** The whole set, owned and missing, under the deck that is built from it. */
export default function Catalogue() {
  return <Loaded from={useFetched(fetchCollection, "")}>{(first) => <Cards first={first} />}</Loaded>;
}

const foundIn = (entries: readonly Entry[]): string =>
  t("triad.cards.found", { owned: entries.filter(({ owned }) => owned > 0).length, all: entries.length });

function Cards({ first }: { first: Collection }) {
  const builder = useBuilder(first);
  const { cards, bestDeck, tables } = builder.collection;
  const [filter, setFilter] = useState<Filter>("all");
  const shown = cards.filter(({ owned }) => filter === "all" || (filter === "owned") === owned > 0);
  const levels = [...new Set(shown.map(({ card }) => card.level ?? 0))];

  return (
    <div class="triad-catalogue">
      <Deck builder={builder} />
      <div class="stack">
        <p class="help">{bestDeck ? t("triad.deck.isBest") : t("triad.deck.isChosen")}</p>
        {tables.length > 0 && (
          <p class="row">
            {t("triad.cards.staked")}
            {tables.map((id, i) => (
              <a key={id} class="button" href={href(`t/${id}`)}>
                {t("triad.cards.table", { number: i + 1, count: tables.length })}
              </a>
            ))}
          </p>
        )}
        <SavedDecks builder={builder} />
        <div class="triad-progress">
          <label class="triad-meter">
            <b>{foundIn(cards)}</b>
            <progress value={cards.filter(({ owned }) => owned > 0).length} max={cards.length} />
          </label>
          <Choice<Filter>
            label={t("triad.cards.show")}
            value={filter}
            choices={[
              { value: "all", label: t("triad.cards.all") },
              { value: "owned", label: t("triad.cards.owned") },
              { value: "missing", label: t("triad.cards.missing") },
            ]}
            change={setFilter}
          />
        </div>
        {levels.length === 0 && <p>{t("triad.cards.complete")}</p>}
        {levels.map((level) => (
          <Level key={level} level={level} shown={shown} builder={builder} />
        ))}
      </div>
    </div>
  );
}

function Level({ level, shown, builder }: { level: number; shown: readonly Entry[]; builder: Builder }) {
  const { collection, places, picked, build } = builder;
  const [whole = [], entries = []] = [collection.cards, shown].map((list) =>
    list.filter(({ card }) => card.level === level),
  );
  const mine = entries.filter((entry) => entry.owned > 0);
  const item = useRoving(mine.length);
  const drag = useDrag();

  const drawOwned = (entry: Entry, id: number) => {
    const { card, owned } = entry;
    const used = copiesIn(places, id);
    return (
      <button
        type="button"
        {...item(mine.indexOf(entry))}
        {...drag.handlers((place) => build({ places: withCard(places, place, id, owned) }))}
        aria-label={labelOf(cardLabel(card), t("triad.cards.copies", { owned, used }))}
        aria-pressed={!!picked && ("id" in picked ? picked.id : places[picked.place]) === id}
        onClick={(click) => {
          const next = tapCard(builder, id, owned);
          build(next);
          // The deck may be a hundred cards away by keyboard.
          if (next.picked && click.detail === 0)
            document.querySelector<HTMLElement>(".triad-deck li button")?.focus();
        }}
      >
        <Face card={card} owner={used > 0 ? 0 : undefined} />
        <span class="triad-tags">
          {used > 0 && <span class="triad-tag">{t("triad.cards.inDeck")}</span>}
          {owned > 1 && <span class="triad-tag">×{owned}</span>}
        </span>
        {nameOf(card)}
      </button>
    );
  };
  const drawMissing = ({ card }: Entry, id: number) => {
    const { ladder } = collection;
    const holder =
      ladder.find(({ held }) => held.includes(id)) ?? ladder.find(({ rival }) => rival.deck.includes(id));
    const words = t("triad.cards.holder", { rival: rivalName(holder?.rival.id ?? "") });
    return (
      <span role="img" aria-label={labelOf(t("triad.cards.missingCard"), words)}>
        <Face card={card} missing />
        {words}
      </span>
    );
  };

  return (
    <section class="triad-level">
      <h2>
        {t("triad.cards.level", { level })} <span class="help">{foundIn(whole)}</span>
      </h2>
      <ul>
        {entries.map((entry) => (
          <li key={entry.card.id}>
            {(entry.owned > 0 ? drawOwned : drawMissing)(entry, entry.card.id ?? 0)}
          </li>
        ))}
      </ul>
    </section>
  );
}
