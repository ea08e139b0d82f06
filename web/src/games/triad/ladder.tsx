import locked from "icon:fluent-emoji-flat/locked";
import medal from "icon:fluent-emoji-flat/sports-medal";
import trophy from "icon:fluent-emoji-flat/trophy";
import { useState } from "preact/hooks";
import { Avatar, Icon } from "../../board/kit";
import { Loaded, useFetched } from "../../board/pages/loaded";
import { openTable } from "../../board/pages/open";
import { go } from "../../board/pages/route";
import { complain } from "../../board/pages/toast";
import { api } from "../../link/api";
import { Face } from "./card";
import { fetchCollection } from "./collection";
import type { Entry, Rung } from "./types";
import { words as allWords, reveals, rules } from "./words";
import "./ladder.css";

const words = allWords.ladder;

/** The rivals, from the first to the last. */
export default function Ladder() {
  return (
    <Loaded from={useFetched(fetchCollection, "")}>
      {({ ladder, cards }) => (
        <>
          <p>{words.intro}</p>
          <ol class="triad-ladder">
            {ladder.map((rung, i) => (
              <Rival key={rung.rival.id} {...rung} cards={cards} below={ladder[i - 1]?.rival.name ?? ""} />
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}

/** Goes back to the player's table with a rival if there is one, so that no hand stays staked at a forgotten one. */
async function challenge({ id, bot }: Rung["rival"]): Promise<void> {
  const known = (await api.tables()).find(
    (table) => table.game === "triad" && table.options.rival === id && !table.practice,
  );
  const arrangement = { game: "triad", seats: ["me", `bot:${bot}`], options: { rival: id } };
  const table = known?.status === "playing" ? known : await openTable(arrangement, known);
  go(`t/${table.id}`);
}

function Rival({ rival, record, open, cards, below }: Rung & { cards: readonly Entry[]; below: string }) {
  const [busy, setBusy] = useState(false);
  const deck = cards.filter(({ card }) => rival.deck.includes(card.id ?? 0));
  const missing = deck.filter(({ owned }) => owned === 0);
  const prizes = (missing.length > 0 ? missing : deck).slice(-3);
  const { wins, draws, losses, unaided } = record;
  const action = wins > 0 ? words.again : words.play;
  const terms = [
    ...rival.rules.map((rule) => rules[rule]?.label),
    reveals[rival.reveal],
    rival.hand > 5 && words.six,
    allWords.stakes[rival.trade],
  ].filter(Boolean);

  const start = (): void => {
    if (busy) return;
    setBusy(true);
    challenge(rival)
      .catch(complain)
      .finally(() => setBusy(false));
  };

  return (
    <li class="panel" data-state={!open ? "locked" : wins > 0 ? "beaten" : "next"}>
      <header>
        <Avatar seat={rival} />
        <div>
          <h2>
            {rival.name}
            {wins > 0 && (
              <span
                role="img"
                aria-label={unaided ? words.unaided : words.beaten}
                title={unaided ? words.unaided : words.beaten}
              >
                <Icon of={unaided ? trophy : medal} />
              </span>
            )}
          </h2>
          <q>{words.mottoes[rival.id]}</q>
        </div>
      </header>
      <div class="triad-prizes">
        {prizes.map(({ card }) => (
          <Face key={card.id} card={open ? card : undefined} owner={1} />
        ))}
      </div>
      <div class="triad-facts">
        <p>{words.strength(rival.bot)}</p>
        <p>{words.levels(deck[0]?.card.level ?? 0, deck.at(-1)?.card.level ?? 0)}</p>
        <p>{words.toWin(missing.length)}</p>
      </div>
      <ul class="triad-terms">
        {terms.map((term) => (
          <li key={term}>{term}</li>
        ))}
      </ul>
      <footer>
        {open ? (
          <>
            <span class="help">{wins + draws + losses > 0 && words.record(wins, draws, losses)}</span>
            <button
              type="button"
              class={wins > 0 ? "button" : "button primary"}
              aria-label={words.against(action, rival.name)}
              onClick={start}
            >
              {action}
            </button>
          </>
        ) : (
          <span class="help">
            <Icon of={locked} /> {words.locked(below)}
          </span>
        )}
      </footer>
    </li>
  );
}
