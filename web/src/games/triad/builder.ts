import { useRef, useState } from "preact/hooks";
import { announce, sound } from "../../board/kit";
import { complain } from "../../board/pages/toast";
import { list, t } from "../../language";
import { cardsOf, changeDeck, fetchCollection } from "./collection";
import { type Building, deckOf, handSize, placesOf } from "./places";
import type { Collection, DeckChange } from "./types";
import { nameOf } from "./words";

export interface Builder extends Building {
  collection: Collection;
  /** Shows the deck as it now is, and stores it if its cards have changed. */
  build(next: Building): void;
  /** Sends any other change, and resolves to whether it was made. */
  send(change: DeckChange): Promise<boolean>;
}

/** Shows each change at once, and stores them one after another so that the last one wins. */
export function useBuilder(first: Collection): Builder {
  const [collection, setCollection] = useState(first);
  const [building, setBuilding] = useState<Building>({ places: placesOf(first.deck) });
  const saving = useRef(Promise.resolve(true));

  const store = (change: DeckChange, shown: boolean): Promise<boolean> => {
    const show = (stored: Collection, withDeck: boolean): void => {
      if (saving.current !== save) return;
      setCollection(stored);
      if (withDeck) setBuilding({ places: placesOf(stored.deck) });
    };
    const save: Promise<boolean> = saving.current.then(async () => {
      try {
        show(await changeDeck(change), !shown);
        return true;
      } catch (error) {
        complain(error);
        show(await fetchCollection().catch(() => collection), true);
        return false;
      }
    });
    saving.current = save;
    return save;
  };

  const build = (next: Building): void => {
    setBuilding(next);
    const moved = next.places.join() !== building.places.join();
    sound(moved ? "place" : "tap");
    if (!moved) return;
    const hand = cardsOf(collection, deckOf(next.places).slice(0, handSize));
    announce(t("triad.deck.now", { cards: list(hand.map(nameOf)) }));
    store({ deck: deckOf(next.places) }, true);
  };
  return { ...building, collection, build, send: (change) => store(change, false) };
}
