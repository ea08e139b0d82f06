import warning from "icon:fluent-emoji-flat/warning";
import { useRef, useState } from "preact/hooks";
import { Avatar, Icon } from "../../board/kit";
import { useFetched } from "../../board/pages/loaded";
import { openTable } from "../../board/pages/open";
import { go, href } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { lookup, sentences, t } from "../../language";
import { api } from "../../link/api";
import type { Table } from "../../link/types";
import { Adviser } from "./adviser";
import { Row } from "./card";
import { cardsOf, missingOf, rivalPage } from "./collection";
import { Rules, Term } from "./help";
import type { Collection, Outlook, Rung } from "./types";
import { revealLabel, rivalName, tradeHelp } from "./words";
import "./briefing.css";

/** Returns the player's latest table with a rival, for keeps or for nothing. */
async function tableWith(id: string, friendly: boolean): Promise<Table | undefined> {
  return (await api.tables()).find(
    ({ game, options, practice }) =>
      game === "triad" && options.rival === id && !!options.friendly === friendly && !practice,
  );
}

/** Goes back to the player's table with a rival if there is one, so that no hand stays staked at a forgotten one. */
async function challenge({ id, bot }: Rung["rival"], friendly: boolean): Promise<void> {
  const known = await tableWith(id, friendly);
  const arrangement = { game: "triad", seats: ["me", `bot:${bot}`], options: { rival: id, friendly } };
  const table = known?.status === "playing" ? known : await openTable(arrangement, known);
  go(`t/${table.id}`);
}

interface BriefingProps {
  rung: Rung;
  collection: Collection;
  outlook?: Outlook;
  recommended?: string;
  /** Hears of the collection after a change of deck. */
  changed(collection: Collection): void;
}

/** All that there is to know before playing one rival: the stake, the rules, the chances and a better deck. */
export function Briefing({
  rung: { rival, open, held },
  collection,
  outlook,
  recommended,
  changed,
}: BriefingProps) {
  const [busy, setBusy] = useState(false);
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  const table = useFetched(() => tableWith(rival.id, false), rival.id).value;
  const underWay = table?.status === "playing" && table.ply > 1;
  const name = rivalName(rival.id);
  const prizes = missingOf(collection, rival.deck);
  const next = collection.ladder.findLast((other) => other.open)?.rival.id ?? "";
  const outmatched = open && outlook?.outmatched;
  const other = recommended !== rival.id && recommended;

  const start = (friendly: boolean): void => {
    if (busy) return;
    setBusy(true);
    saving.current
      .then(() => challenge(rival, friendly))
      .catch(complain)
      .finally(() => setBusy(false));
  };
  const change = (request: Promise<Collection>): Promise<void> => {
    saving.current = request.catch(() => {});
    return request.then(changed);
  };

  return (
    <section class="triad-briefing panel" aria-label={name}>
      <div class="stack">
        <header>
          <Avatar seat={rival} />
          <div>
            <h2>
              {name}{" "}
              {recommended === rival.id && <span class="triad-tag">{t("triad.ladder.recommended")}</span>}
            </h2>
            <q>{lookup(`triad.motto.${rival.id}`)}</q>
          </div>
        </header>
        <p class="triad-stake">
          {open
            ? sentences(tradeHelp(rival.trade), t("triad.ladder.winBack"))
            : t("triad.ladder.lockedHelp", { next: rivalName(next), rival: name })}
        </p>
        {outmatched && (
          <p class="triad-warning" role="status">
            <Icon of={warning} />
            <span>
              {other
                ? t("triad.ladder.outmatched", { rival: name })
                : t("triad.ladder.weakDeck", { rival: name })}{" "}
              {other && (
                <a href={href(rivalPage(other))}>{t("triad.ladder.tryOther", { rival: rivalName(other) })}</a>
              )}
            </span>
          </p>
        )}
        <div class="triad-starts">
          {open && (
            <button
              type="button"
              class={outmatched ? "button large" : "button primary large"}
              aria-busy={busy}
              onClick={() => start(false)}
            >
              {underWay ? t("triad.ladder.carryOn") : t("triad.ladder.play")}
            </button>
          )}
          <button type="button" class={open ? "button" : "button primary large"} onClick={() => start(true)}>
            {t("triad.option.friendly")}
          </button>
        </div>
        {held.length > 0 && (
          <section class="triad-winnable">
            <h3>{t("triad.ladder.holds", { rival: name, count: held.length })}</h3>
            <Row cards={cardsOf(collection, held.slice(0, 5))} owner={1} />
            <p class="help">{t("triad.ladder.holdsHelp")}</p>
          </section>
        )}
        <div class="triad-house">
          <Rules names={rival.rules} />
          {rival.reveal !== "all" && (
            <Term
              name={revealLabel(rival.reveal)}
              meaning={lookup(`triad.revealHelp.${rival.reveal}`) ?? ""}
            />
          )}
          {rival.hand > 5 && <Term name={t("triad.ladder.six")} meaning={t("triad.ladder.sixHelp")} />}
        </div>
        {open && prizes.length > 0 && (
          <section class="triad-winnable wide">
            <h3>{t("triad.ladder.toFind", { count: prizes.length })}</h3>
            <Row cards={prizes.slice(-5).reverse()} owner={1} />
          </section>
        )}
      </div>
      <Adviser rival={rival.id} collection={collection} outlook={outlook} change={change} />
    </section>
  );
}
