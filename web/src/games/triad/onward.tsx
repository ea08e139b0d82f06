// What the board says beside the round: where to go next, and notes that wait to be read.
import { useState } from "preact/hooks";
import { useFetched } from "../../board/pages/loaded";
import { href } from "../../board/pages/route";
import { t } from "../../language";
import { fetchAdvice, rivalPage } from "./collection";
import { rivalName } from "./words";

/** The top of the ladder, after whom there is no next rival. */
const lastRival = "celeste";

/** Leads on to the rivals and the deck. `beaten` is the rival who has just lost, if one has. */
export function Onward({ beaten }: { beaten?: string }) {
  return (
    <nav aria-label={t("triad.onward.label")}>
      {beaten && beaten !== lastRival ? (
        <a class="button primary" href={href(`g/triad/rivals?after=${beaten}`)}>
          {t("triad.onward.next")}
        </a>
      ) : (
        <a class="button" href={href("g/triad/rivals")}>
          {t("triad.ladder.title")}
        </a>
      )}
      <a class="button" href={href("g/triad/cards")}>
        {t("triad.onward.cards")}
      </a>
    </nav>
  );
}

/** A note that lies on the table until it is put away. */
export function Note({ words, link }: { words: string; link?: { label: string; to: string } }) {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <div class="triad-note">
      <p role="status">{words}</p>
      {link && (
        <a class="button primary" href={href(link.to)}>
          {link.label}
        </a>
      )}
      <button type="button" class="button" onClick={() => setRead(true)}>
        {t("triad.note.read")}
      </button>
    </div>
  );
}

/** After a loss, says so if playing this rival again is likely to cost more cards. */
export function Warning({ rival }: { rival: string }) {
  const { outlooks, recommended } = useFetched(() => fetchAdvice({}), rival).value ?? {};
  const outmatched = outlooks?.some((outlook) => outlook.rival === rival && outlook.outmatched);
  if (!outmatched || !recommended || recommended === rival) return null;
  return (
    <Note
      words={t("triad.ladder.outmatched", { rival: rivalName(rival) })}
      link={{
        label: t("triad.ladder.tryOther", { rival: rivalName(recommended) }),
        to: rivalPage(recommended),
      }}
    />
  );
}
