import { useState } from "preact/hooks";
import { announce } from "../../board/kit";
import { t } from "../../language";
import type { Builder } from "./builder";
import { Row } from "./card";
import { cardsOf } from "./collection";

const mostDecks = 5;
const longestName = 20;

/** The decks that the player has named, and a form that names the present one. */
export function SavedDecks({ builder: { collection, send } }: { builder: Builder }) {
  const { saved, cards } = collection;
  const [name, setName] = useState("");
  const [doomed, setDoomed] = useState<string>();
  const replaces = saved.some((deck) => deck.name.toLowerCase() === name.trim().toLowerCase());

  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await send({ save: name }))) return;
    setName("");
    announce(t("triad.saved.done"));
  };
  const use = async (name: string): Promise<void> => {
    if (await send({ use: name })) announce(t("triad.advice.changed"));
  };

  return (
    <details class="triad-saved panel">
      <summary>{t("triad.saved.title", { count: saved.length, most: mostDecks })}</summary>
      <ul>
        {saved.map((deck) => {
          const lost = deck.cards.filter(
            (id, i) =>
              deck.cards.slice(0, i + 1).filter((other) => other === id).length > (cards[id - 1]?.owned ?? 0),
          );
          return (
            <li key={deck.name}>
              <h3>
                <bdi>{deck.name}</bdi>
              </h3>
              <Row cards={cardsOf(collection, deck.cards)} />
              {lost.length > 0 && <p class="help">{t("triad.saved.lost", { count: lost.length })}</p>}
              <div class="row">
                <button
                  type="button"
                  class="button"
                  aria-label={t("triad.saved.useNamed", { name: deck.name })}
                  onClick={() => use(deck.name)}
                >
                  {t("triad.saved.use")}
                </button>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={t("triad.saved.deleteNamed", { name: deck.name })}
                  aria-expanded={doomed === deck.name}
                  onClick={() => setDoomed(doomed === deck.name ? undefined : deck.name)}
                >
                  {t("triad.saved.delete")}
                </button>
              </div>
              {doomed === deck.name && (
                <button
                  type="button"
                  class="button danger"
                  onClick={() => send({ forget: deck.name }).then(() => setDoomed(undefined))}
                >
                  {t("triad.saved.confirm")}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <form onSubmit={save}>
        <input
          class="input"
          aria-label={t("triad.saved.name")}
          placeholder={t("triad.saved.name")}
          required
          maxLength={longestName}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {replaces ? t("triad.saved.replace") : t("shell.save")}
        </button>
      </form>
    </details>
  );
}
