import { useRef, useState } from "preact/hooks";
import { announce, Choice, sound, useRoving } from "../../board/kit";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { href } from "../../board/pages/route";
import { complain, toast } from "../../board/pages/toast";
import { Face } from "./card";
import { deckSize, fetchCollection, saveDeck } from "./collection";
import type { Card, Collection, Entry } from "./types";
import { words as allWords, nameOf } from "./words";
import "./catalogue.css";

const words = allWords.catalogue;

type Filter = keyof typeof words.filters;

/** The whole set, owned and missing, under the deck that is built from it. */
export default function Catalogue() {
  return (
    <Loaded from={useFetched(fetchCollection, "")}>{(collection) => <Builder first={collection} />}</Loaded>
  );
}

/** Shows each change at once, and stores them one after another so that the last one wins. */
function useDeck(first: Collection): [Collection, (deck: number[] | "best") => void] {
  const [collection, show] = useState(first);
  const saving = useRef(Promise.resolve());
  const change = (deck: number[] | "best"): void => {
    if (deck !== "best") show({ ...collection, deck, bestDeck: false });
    const save = saving.current
      .then(() => saveDeck(deck === "best" ? [] : deck))
      .then(
        (stored) => (deck === "best" ? stored : undefined),
        (error) => {
          complain(error);
          return fetchCollection().catch(() => collection);
        },
      )
      .then((stored) => {
        if (stored && saving.current === save) show(stored);
      });
    saving.current = save;
  };
  return [collection, change];
}

function Builder({ first }: { first: Collection }) {
  const [{ cards, deck, bestDeck, tables, ladder }, setDeck] = useDeck(first);
  const [filter, setFilter] = useState<Filter>("all");
  const item = useRoving(deckSize);
  const found = cards.filter(({ owned }) => owned > 0).length;
  const used = ({ id }: Card): number => deck.filter((other) => other === id).length;

  const remove = (index: number, card: Card): void => {
    setDeck(deck.toSpliced(index, 1));
    announce(words.removed(nameOf(card)));
    sound("flip");
  };
  const toggle = ({ card, owned }: Entry): void => {
    const id = card.id ?? 0;
    if (used(card) > 0 && (used(card) === owned || deck.length === deckSize))
      remove(deck.lastIndexOf(id), card);
    else if (deck.length === deckSize) toast(words.full);
    else {
      setDeck([...deck, id]);
      announce(words.added(nameOf(card)));
      sound("place");
    }
  };
  const holder = ({ id = 0 }: Card): string =>
    ladder.find(({ rival }) => rival.deck.includes(id))?.rival.name ?? "";
  const shown = cards.filter(({ owned }) => filter === "all" || (filter === "owned") === owned > 0);
  const levels = [...new Set(shown.map(({ card }) => card.level ?? 0))];

  return (
    <div class="triad-catalogue">
      <section class="triad-deck panel">
        <header>
          <h2>{words.deck}</h2>
          <button
            type="button"
            class={bestDeck ? "button" : "button primary"}
            aria-disabled={bestDeck}
            onClick={() => setDeck("best")}
          >
            {words.best}
          </button>
        </header>
        <ol>
          {Array.from({ length: deckSize }, (_, index) => {
            const card = cards[(deck[index] ?? 0) - 1]?.card;
            return (
              <li key={index}>
                <button
                  type="button"
                  {...item(index)}
                  aria-label={card ? words.remove(allWords.card(card)) : words.empty}
                  aria-disabled={!card}
                  onClick={() => card && remove(index, card)}
                >
                  {card && <Face key={card.id} card={card} owner={0} />}
                </button>
              </li>
            );
          })}
        </ol>
        <p class="help">{words.how}</p>
      </section>

      <div class="stack">
        <p class="help">{bestDeck ? words.isBest : words.isChosen}</p>
        {tables.length > 0 && (
          <p class="row">
            {words.staked}
            {tables.map((id, i) => (
              <a key={id} class="button" href={href(`t/${id}`)}>
                {words.table(i + 1, tables.length)}
              </a>
            ))}
          </p>
        )}
        <div class="triad-progress">
          <label>
            <b>{words.found(found, cards.length)}</b>
            <progress value={found} max={cards.length} />
          </label>
          <Choice
            label={words.show}
            value={filter}
            choices={Object.entries(words.filters).map(([value, label]) => ({
              value: value as Filter,
              label,
            }))}
            change={setFilter}
          />
        </div>
        {levels.length === 0 && <p>{words.complete}</p>}
        {levels.map((level) => (
          <Level
            key={level}
            level={level}
            all={cards}
            shown={shown}
            used={used}
            holder={holder}
            toggle={toggle}
          />
        ))}
      </div>
    </div>
  );
}

interface LevelProps {
  level: number;
  all: readonly Entry[];
  shown: readonly Entry[];
  used(card: Card): number;
  holder(card: Card): string;
  toggle(entry: Entry): void;
}

function Level({ level, all, shown, used, holder, toggle }: LevelProps) {
  const [whole = [], entries = []] = [all, shown].map((list) =>
    list.filter(({ card }) => card.level === level),
  );
  const owned = entries.filter((entry) => entry.owned > 0);
  const item = useRoving(owned.length);
  return (
    <section class="triad-level">
      <h2>
        {words.level(level)}{" "}
        <span class="help">{words.found(whole.filter((entry) => entry.owned > 0).length, whole.length)}</span>
      </h2>
      <ul>
        {entries.map((entry) => {
          const { card } = entry;
          return (
            <li key={card.id}>
              {entry.owned > 0 ? (
                <button
                  type="button"
                  {...item(owned.indexOf(entry))}
                  aria-label={words.add(allWords.card(card), entry.owned, used(card))}
                  onClick={() => toggle(entry)}
                >
                  <Face card={card} owner={used(card) > 0 ? 0 : undefined} />
                  <span class="triad-tags">
                    {used(card) > 0 && <span class="triad-tag">{words.inDeck}</span>}
                    {entry.owned > 1 && <span class="triad-tag">{words.copies(entry.owned)}</span>}
                  </span>
                  {nameOf(card)}
                </button>
              ) : (
                <span role="img" aria-label={words.missing(holder(card))}>
                  <Face card={card} missing />
                  {words.ask(holder(card))}
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
