import { useEffect, useRef } from "preact/hooks";
import { speak } from "../../board/kit";
import { contentOf } from "./faces";
import type { Card, View } from "./types";

/** Returns the card that was turned last, for as long as it stays up. */
function useLatest(cards: readonly Card[]): Card | undefined {
  const up = cards.filter(({ state }) => state !== "closed");
  const last = useRef({ up: up.map(({ id }) => id), latest: 0 });
  const turned = up.filter(({ id }) => !last.current.up.includes(id));
  last.current = { up: up.map(({ id }) => id), latest: turned.at(-1)?.id ?? last.current.latest };
  return up.find(({ id }) => id === last.current.latest);
}

/** The most characters that are sure to be readable on a phone's card, on a board of up to 16. */
const readable = 12;

/** Says each card of a set as it is turned. Where cards are too small for their words, it repeats them large. */
export function Caption({ view, cards, aloud }: { view: View; cards: readonly Card[]; aloud: boolean }) {
  const card = useLatest(cards);
  const content = card && contentOf(view, card);
  useEffect(() => {
    if (aloud && content?.language) speak(content.text, { language: content.language, now: true });
  }, [card?.id]);

  const texts = view.set?.pairs.flatMap(({ a, b }) => [a, b]).filter(({ photo }) => !photo) ?? [];
  const longest = Math.max(0, ...texts.map(({ text }) => text.length));
  if (longest <= (readable * 16) / Math.max(cards.length, 16)) return null;
  return (
    <p class="memory-caption" data-long={longest > 30 || undefined} aria-hidden="true">
      {content && !content.photo && (
        <span dir="auto" lang={content.language}>
          {content.text}
        </span>
      )}
    </p>
  );
}
