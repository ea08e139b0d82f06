import { useEffect, useState } from "preact/hooks";
import { announce } from "../../board/kit";
import { href } from "../../board/pages/route";
import { complain, reason } from "../../board/pages/toast";
import { t } from "../../language";
import { Row } from "./card";
import { ChanceBar } from "./chances";
import { cardsOf, changeDeck, fetchAdvice } from "./collection";
import type { Advice, Collection, Outlook } from "./types";

/** Searches for the best deck against a rival, a step at a time, for as long as the page wants it. */
function useSearch(rival: string, attempt: number): { advice?: Advice; error?: unknown } {
  const [state, setState] = useState<{ advice?: Advice; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    const search = async (): Promise<void> => {
      let advice: Advice = { search: { step: 0 } };
      while (wanted && advice.search) {
        advice = { own: advice.own, ...(await fetchAdvice({ rival, search: advice.search })) };
        if (wanted) setState({ advice });
      }
    };
    setState({});
    search().catch((error) => wanted && setState({ error }));
    return () => {
      wanted = false;
    };
  }, [rival, attempt]);
  return state;
}

interface AdviserProps {
  rival: string;
  collection: Collection;
  /** Of the deck as it is, if that is known already. */
  outlook?: Outlook;
  /** Runs a change of deck, which a round must wait for. */
  change(saving: Promise<Collection>): Promise<void>;
}

/** The player's deck with its chances against a rival, and a better one if the catalogue has it. */
export function Adviser({ rival, collection, outlook, change }: AdviserProps) {
  const [attempt, setAttempt] = useState(0);
  const { advice, error } = useSearch(rival, attempt);
  // The deck that the adviser's has replaced. An empty one is the automatic deck.
  const [replaced, setReplaced] = useState<number[]>();
  const best = advice?.best;
  const own = replaced ? best : (advice?.own ?? outlook);

  const swap = (deck: number[], before?: number[]): void => {
    change(changeDeck({ deck })).then(() => {
      setReplaced(before);
      announce(t("triad.advice.changed"));
    }, complain);
  };

  return (
    <div class="triad-adviser">
      <section>
        <header>
          <h3>{t("triad.deck.title")}</h3>
          <a href={href("g/triad/cards")}>{t("triad.advice.edit")}</a>
        </header>
        <Row cards={cardsOf(collection, own?.hand ?? collection.deck.slice(0, 5))} owner={0} />
        {own && <ChanceBar chances={own.chances} />}
        {own && <p class="help">{t("triad.advice.basis")}</p>}
      </section>
      {error ? (
        <section>
          <p role="alert">{reason(error)}</p>
          <button type="button" class="button" onClick={() => setAttempt(attempt + 1)}>
            {t("shell.retry")}
          </button>
        </section>
      ) : !advice || advice.search ? (
        <label class="triad-meter">
          {t("triad.advice.searching")}
          <progress value={advice?.search?.step ?? 0} max={advice?.steps ?? 1} />
        </label>
      ) : !best ? (
        <p role="status">{t("triad.advice.noBetter")}</p>
      ) : (
        <section data-offer={!replaced}>
          <h3 role="status">{replaced ? t("triad.advice.using") : t("triad.advice.better")}</h3>
          {!replaced && <Row cards={cardsOf(collection, best.hand)} owner={0} />}
          {!replaced && <ChanceBar chances={best.chances} />}
          <button
            type="button"
            class={!replaced && own?.outmatched ? "button primary" : "button"}
            onClick={() =>
              replaced ? swap(replaced) : swap(best.hand, collection.bestDeck ? [] : collection.deck)
            }
          >
            {replaced ? t("triad.advice.undo") : t("triad.advice.use")}
          </button>
        </section>
      )}
    </div>
  );
}
