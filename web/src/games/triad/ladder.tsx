import locked from "icon:fluent-emoji-flat/locked";
import medal from "icon:fluent-emoji-flat/sports-medal";
import trophy from "icon:fluent-emoji-flat/trophy";
import { useEffect, useState } from "preact/hooks";
import { Avatar, Icon } from "../../board/kit";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { Loading } from "../../board/pages/page";
import { href, route } from "../../board/pages/route";
import { lookup, t } from "../../language";
import { Briefing } from "./briefing";
import { Face } from "./card";
import { ChanceBar } from "./chances";
import { cardsOf, fetchAdvice, fetchCollection, missingOf, rivalPage } from "./collection";
import type { Advice, Collection, Outlook, Rung } from "./types";
import { revealLabel, rivalName, ruleLabel, stakeLabel } from "./words";
import "./ladder.css";

/** One rival to play now, above all twelve. */
export default function Ladder() {
  return <Loaded from={useFetched(fetchCollection, "")}>{(first) => <Rivals first={first} />}</Loaded>;
}

/** Returns the rung that the address names, by `rival` or as the one `after` another. */
function rungAsked(ladder: readonly Rung[]): Rung | undefined {
  const at = (key: string): number =>
    ladder.findIndex(({ rival }) => rival.id === route.value.query.get(key));
  return at("after") >= 0 ? ladder[at("after") + 1] : ladder[at("rival")];
}

function Rivals({ first }: { first: Collection }) {
  const [collection, changed] = useState(first);
  // The last advice stays on show while a changed deck is weighed. Without any, the ladder still works.
  const [advice, setAdvice] = useState<Advice>();
  const [opening, setOpening] = useState(first.ladder[1]?.open ? undefined : first.ladder[0]?.rival.id);
  useEffect(() => {
    let wanted = true;
    fetchAdvice({})
      .catch((): Advice => ({}))
      .then((advice) => {
        if (!wanted) return;
        setAdvice(advice);
        setOpening((id) => id ?? advice.recommended ?? first.ladder.findLast(({ open }) => open)?.rival.id);
      });
    return () => {
      wanted = false;
    };
  }, [collection]);

  const { ladder } = collection;
  const shown = rungAsked(ladder) ?? ladder.find(({ rival }) => rival.id === opening);
  const outlookOf = ({ rival }: Rung): Outlook | undefined =>
    advice?.outlooks?.find((o) => o.rival === rival.id);
  if (!shown) return <Loading />;
  return (
    <>
      <Briefing
        key={shown.rival.id}
        rung={shown}
        collection={collection}
        outlook={outlookOf(shown)}
        recommended={advice?.recommended}
        changed={changed}
      />
      <p>{t("triad.ladder.intro")}</p>
      <ol class="triad-ladder">
        {ladder.map((rung) => (
          <Rival
            key={rung.rival.id}
            rung={rung}
            collection={collection}
            outlook={outlookOf(rung)}
            recommended={advice?.recommended === rung.rival.id}
            shown={rung === shown}
          />
        ))}
      </ol>
    </>
  );
}

interface RivalProps {
  rung: Rung;
  collection: Collection;
  outlook?: Outlook;
  recommended: boolean;
  shown: boolean;
}

function Rival({ rung: { rival, record, open, held }, collection, outlook, recommended, shown }: RivalProps) {
  const deck = cardsOf(collection, rival.deck);
  const missing = missingOf(collection, rival.deck);
  const prizes = [...(missing.length > 0 ? missing : deck), ...cardsOf(collection, held).reverse()].slice(-3);
  const { wins, draws, losses, unaided } = record;
  const honour = unaided ? t("triad.ladder.unaided") : t("triad.ladder.beaten");
  const terms = [
    ...rival.rules.map(ruleLabel),
    rival.reveal !== "all" && revealLabel(rival.reveal),
    rival.hand > 5 && t("triad.ladder.six"),
    stakeLabel(rival.trade),
  ].filter((term) => typeof term === "string");

  return (
    <li class="panel" data-locked={!open} data-shown={shown}>
      <header>
        <Avatar seat={rival} />
        <div>
          <h2>
            <a href={href(rivalPage(rival.id))} aria-current={shown || undefined}>
              {rivalName(rival.id)}
            </a>
            {(wins > 0 || !open) && (
              <span role="img" aria-label={open ? honour : t("triad.ladder.locked")}>
                <Icon of={!open ? locked : unaided ? trophy : medal} />
              </span>
            )}
          </h2>
          {recommended ? (
            <span class="triad-tag">{t("triad.ladder.recommended")}</span>
          ) : (
            open && outlook?.outmatched && <span class="triad-tag risky">{t("triad.ladder.risky")}</span>
          )}
        </div>
      </header>
      <div class="triad-prizes">
        {prizes.map((card, i) => (
          <Face key={i} card={open ? card : undefined} owner={1} />
        ))}
      </div>
      <div class="triad-facts">
        <p>{t("triad.ladder.strength", { level: lookup(`shell.level.${rival.bot}`) ?? rival.bot })}</p>
        <p>{t("triad.ladder.toFind", { count: missing.length })}</p>
        {held.length > 0 && <p>{t("triad.ladder.toWinBack", { count: held.length })}</p>}
        {wins + draws + losses > 0 && <p class="help">{t("triad.ladder.record", { wins, draws, losses })}</p>}
      </div>
      <ul class="triad-terms">
        {terms.map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      <footer>{outlook && <ChanceBar chances={outlook.chances} />}</footer>
    </li>
  );
}
