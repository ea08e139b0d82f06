import { useRoving } from "../../board/kit";
import { t } from "../../language";
import type { Builder } from "./builder";
import { Face } from "./card";
import { cardsOf } from "./collection";
import { useDrag } from "./drag";
import { handSize, swapped, tapPlace } from "./places";
import { cardLabel, labelOf, nameOf } from "./words";

/** The five cards of a hand and the spare. Dragging one to another's place swaps them, as two taps do. */
export function Deck({ builder }: { builder: Builder }) {
  const { collection, places, picked, build, send } = builder;
  const item = useRoving(places.length);
  const drag = useDrag();
  const from = picked && "place" in picked ? picked.place : -1;
  const [lifted] = cardsOf(collection, [picked && "id" in picked ? picked.id : (places[from] ?? 0)]);

  const guidance = (): string => {
    if (lifted && from >= 0) return t("triad.deck.move", { card: nameOf(lifted) });
    if (lifted) return t("triad.deck.replace", { card: nameOf(lifted) });
    return places.slice(0, handSize).includes(0) ? t("triad.deck.gap") : t("triad.deck.how");
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the buttons inside
    <section class="triad-deck panel" onKeyDown={({ key }) => key === "Escape" && build({ places })}>
      <header>
        <h2>{t("triad.deck.title")}</h2>
        <button
          type="button"
          class="button"
          aria-disabled={collection.bestDeck}
          onClick={() => send({ deck: [] })}
        >
          {t("triad.deck.best")}
        </button>
      </header>
      <ol data-placing={!!picked}>
        {places.map((id, place) => {
          const [card] = cardsOf(collection, [id]);
          const name =
            place < handSize ? t("triad.deck.place", { number: place + 1 }) : t("triad.deck.spare");
          return (
            <li key={place} data-target={place}>
              <button
                type="button"
                {...item(place)}
                {...(card && drag.handlers((to) => build({ places: swapped(places, place, to) })))}
                aria-label={labelOf(name, card ? cardLabel(card) : t("triad.deck.empty"))}
                aria-pressed={place === from}
                onClick={() => build(tapPlace(builder, place))}
              >
                {card && <Face key={card.id} card={card} owner={place < handSize ? 0 : undefined} />}
              </button>
              <span aria-hidden="true">{place < handSize ? place + 1 : name}</span>
            </li>
          );
        })}
      </ol>
      <p class="help" role="status">
        {guidance()}
      </p>
    </section>
  );
}
